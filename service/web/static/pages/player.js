// @ts-check

import { NextMatch } from "../competitions/called.js";
import { useOpenMatches } from "../competitions/load.js";
import { Figures } from "../components/figures.js";
import { NightRange } from "../components/night-range.js";
import { Share } from "../components/share.js";
import { Rating, Statistics } from "../components/statistics.js";
import { GAMES } from "../games/index.js";
import { get, getAll } from "../lib/api.js";
import { formatDate, list, t, term } from "../lib/i18n.js";
import { nameOf, peopleOf, titleOf } from "../lib/names.js";
import { useHistoryState } from "../lib/navigation.js";
import { memberPage } from "../lib/pairing.js";
import { anyGame, resultChanges, useFetch } from "../lib/use-fetch.js";
import { Button, Choices, Select } from "../ui/controls.js";
import { Loading, StaleWarning } from "../ui/notices.js";
import { html, useEffect } from "../vendor/htm-preact.js";

/** @typedef {{ path: `/players/${string}`, range: Pick<Query<"GET", "/results">, "from" | "to" | "preset"> }} Scope */

const PAGE = 25;
const TABS = { history: History, statistics: Statistics, rating: Rating, versus: HeadToHead };

/** @param {{ id: string }} props */
export function Player({ id }) {
  const path = /** @type {const} */ (`/players/${id}`);
  const [range, setRange] = useHistoryState("range", /** @type {Scope["range"]} */ ({}));
  const [tab, setTab] = useHistoryState("tab", /** @type {keyof TABS} */ ("history"));
  const { value: player, problem } = useFetch(() => get(path), []);
  const playing = useFetch(() => getAll("/games", { status: "playing" }), [], resultChanges());
  const tournaments = useOpenMatches({ player: id });
  if (!player || !tournaments || !(playing.value || playing.problem))
    return html`<main><${Loading} problem=${problem} /></main>`;
  return html`
    <main class="stack ${tab === "statistics" ? "" : "narrow"}">
      <div class="heading">
        <h1><bdi>${nameOf(id, player.name)}</bdi></h1>
        ${memberPage.value === `player/${id}` && html`<a class="button quiet" href="#/players/me">${t("member.not_me")}</a>`}
      </div>
      ${player.members && html`<p class="row">${player.members.map((each) => html`<a class="button quiet" href="#/player/${each}"><bdi>${nameOf(each)}</bdi></a>`)}</p>`}
      <${Seat} player=${player.counts_as} playing=${playing.value ?? []} />
      ${tournaments.map((each) => html`<${NextMatch} ...${each} player=${player.counts_as} />`)}
      <${Choices} class="tabs" label=${term("player")} options=${Object.keys(TABS).map((each) => [each, t(`player.${each}`)])} value=${tab} choose=${setTab} />
      <details hidden=${tab === "rating"} open=${Boolean(range.from || range.to) || undefined}>
        <summary>${t("period.range")}</summary>
        <${NightRange} range=${range} set=${setRange} />
      </details>
      <${TABS[tab]} path=${path} range=${range} />
      <div class="row">${!player.erased && html`<${Share} shows="player" subject=${player.counts_as} />`}</div>
    </main>
  `;
}

/**
 * Links to the tournament drawn by hand in which this player is seated now, alone or in a team.
 * @param {{ player: string, playing: Game[] }} props
 */
function Seat({ player, playing }) {
  const game = playing.find(
    (each) =>
      each.competition &&
      !each.competition.match &&
      each.players.some(({ id }) => [id, ...peopleOf(id)].includes(player)),
  );
  return (
    game &&
    html`<a class="button primary" href="#/competitions/${game.competition?.id}">${t("cup.seated", { place: titleOf(game) })}</a>`
  );
}

/** @param {Scope} props */
function History({ path, range }) {
  const [wanted, setWanted] = useHistoryState("games", { count: PAGE });
  const { value, problem, refresh } = useFetch(loadGames, [range], anyGame);
  useEffect(refresh, [wanted.count]);

  async function loadGames() {
    /** @type {Api["HistoryPage"]} */
    let history = { items: [], next_cursor: "" };
    while (history.items.length < wanted.count && history.next_cursor !== null) {
      const limit = Math.min(500, wanted.count - history.items.length);
      const page = await get(`${path}/games`, {
        ...range,
        without_taken_back: true,
        limit,
        cursor: history.next_cursor,
      });
      history = { ...page, items: [...history.items, ...page.items] };
    }
    return history;
  }

  if (!value) return html`<${Loading} problem=${problem} />`;
  const rows = value.items.map(
    (game) => html`
      <li key=${game.id}>
        <a href="#/games/${game.id}">
          <span class="place ${game.rank === 1 ? "first" : ""}">${game.rank ?? "–"}</span>
          <span>
            ${term(game.game_type)} · ${formatDate(game.night)}${game.status !== "finished" && ` · ${term(game.status)}`}
            ${game.team && html`<small>${t("team.as", { name: nameOf(game.team.id, game.team.name) })}</small>`}
            <small>${list(game.opponents.map(({ id, name }) => nameOf(id, name)))}</small>
          </span>
          <b>${game.score !== null && GAMES[game.game_type].formatScore(game.score)}</b>
        </a>
      </li>
    `,
  );
  return html`
    <${StaleWarning} problem=${problem} />
    ${rows.length ? html`<ul class="history panel">${rows}</ul>` : html`<p class="empty">${t("nothing_yet")}</p>`}
    ${value.next_cursor && html`<${Button} onPress=${() => setWanted({ count: wanted.count + PAGE })}>${t("show_more")}<//>`}
  `;
}

/** @param {Scope} props */
function HeadToHead({ path, range }) {
  const [chosen, choose] = useHistoryState("opponent", "");
  const met = useFetch(() => get(`${path}/opponents`, range), [range], anyGame);
  const opponents = met.value?.items ?? [];
  const opponent = (opponents.find(({ id }) => id === chosen) ?? opponents[0])?.id;
  const loadVersus = async () => (opponent ? get(`${path}/versus/${opponent}`, range) : undefined);
  const { value, problem } = useFetch(loadVersus, [opponent, range], anyGame);
  if (!met.value) return html`<${Loading} problem=${met.problem} />`;
  if (!opponent) return html`<p class="empty">${t("nothing_yet")}</p>`;
  const figures = value?.items.map(
    (each) => each.games > 0 && html`<${Figures} title=${term(each.game_type)} figures=${each} small />`,
  );
  return html`
    <section class="panel stack">
      <h2 class="visually-hidden">${t("player.versus")}</h2>
      <${Select} label=${t("player.opponent")} options=${opponents.map(({ id, name }) => [id, nameOf(id, name)])} value=${opponent} set=${choose} />
      ${value ? html`<${StaleWarning} problem=${problem} />${figures}` : html`<${Loading} problem=${problem} />`}
    </section>
  `;
}
