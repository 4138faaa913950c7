// @ts-check

import { CalledMatches } from "../competitions/called.js";
import { useOpenMatches } from "../competitions/load.js";
import { BackupStatus } from "../components/backup-status.js";
import { GameCards } from "../components/game-card.js";
import { getStandings, Standings } from "../components/standings.js";
import { TimeZoneWarning } from "../components/time-zone-warning.js";
import { get, getAll } from "../lib/api.js";
import { currentSession } from "../lib/club.js";
import { t } from "../lib/i18n.js";
import { connected } from "../lib/live.js";
import { useSignal } from "../lib/signal.js";
import { anyGame, useFetch } from "../lib/use-fetch.js";
import { optimisticGame, recentGameIds } from "../recording/game-cache.js";
import { gameOf, outbox, waitingWrites } from "../recording/outbox.js";
import { Loading, StaleWarning } from "../ui/notices.js";
import { html } from "../vendor/htm-preact.js";

const RECENT = 6;

async function loadHome() {
  const [standings, playing, finished] = await Promise.all([
    getStandings("/nights/tonight/standings"),
    getAll("/games", { status: "playing" }),
    get("/games", { status: "finished", limit: RECENT }),
  ]);
  return { standings: standings.items, games: /** @type {Game[]} */ ([...playing, ...finished.items]) };
}

export function Home() {
  const { role } = currentSession().me;
  const { value, problem } = useFetch(loadHome, [], anyGame);
  useSignal(outbox);
  const tournaments = useOpenMatches(role === "viewer" ? null : { status: "ready" });
  const isLoading = useSignal(connected) && !(value && tournaments) && !problem;
  const called = tournaments?.filter(({ matches }) => matches.some((match) => match.called)) ?? [];
  // The cache is newer for games with writes waiting, and is all there is while the service can't be reached.
  const unsent = new Set(waitingWrites().map(gameOf));
  const recentIds = recentGameIds.value ?? [];
  const own = recentIds
    .filter((id) => !value || problem || unsent.has(id))
    .flatMap((id) => optimisticGame(id)?.game ?? []);
  const games = [...own, ...(value?.games.filter(({ id }) => !own.some((game) => game.id === id)) ?? [])];
  const [playing, finished] = ["playing", "finished"].map((status) => games.filter((game) => game.status === status));
  // Cached games are shown before the others arrive, so they stay first.
  const position = (/** @type {Game} */ { id }) => [...recentIds, id].indexOf(id);
  playing.sort((one, other) => position(one) - position(other));
  // Other tables' games come and go, which would move a Start that lay beneath them.
  const elsewhere = called.length ? playing.filter(({ id }) => !recentIds.includes(id)) : [];
  const content = html`
    ${value || games.length ? html`<${StaleWarning} problem=${problem} />` : problem && html`<${Loading} problem=${problem} />`}
    <${GameCards} title=${t("in_play")} games=${playing.filter((game) => !elsewhere.includes(game))} />
    ${isLoading && html`<${Loading} />`}
    ${called.map(({ competition, matches }) => html`<section class="stack" key=${competition.id}><h2><a href="#/competitions/${competition.id}"><bdi>${competition.name}</bdi></a></h2><${CalledMatches} competition=${competition} matches=${matches} /></section>`)}
    <${GameCards} title=${t("match.elsewhere")} games=${elsewhere} />
    ${value && !playing.length && !called.length && html`<p class="empty">${t("home.quiet")}</p>`}
    ${value && role === "manager" && !games.length && html`<a class="button" href="#/manage/devices">${t("home.pair_first")}</a>`}
    ${Boolean(value?.standings.length) && html`<h2>${t("tonight")}</h2><div class="columns apart"><${Standings} items=${value?.standings} /></div>`}
    <${GameCards} title=${t("home.recent")} games=${finished.slice(0, RECENT)} />
    <div class="row fill"><a class="button" href="#/nights">${t("nights")}</a><a class="button" href="#/records">${t("records")}</a></div>
  `;
  return html`
    <main class="stack">
      <div class="heading">
        <h1>${t("nav.tables")}</h1>
        ${role !== "viewer" && html`<a class="button primary" href="#/new">${t("new_game")}</a>`}
      </div>
      ${role === "manager" ? html`<${TimeZoneWarning} /><${BackupStatus} brief>${content}<//>` : content}
    </main>
  `;
}
