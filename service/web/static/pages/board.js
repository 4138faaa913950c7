// @ts-check

import { kindOf, latestOf, loadCompetition } from "../competitions/load.js";
import { Bracket, Champion, CompetitionTable, Seating, seatsOf } from "../competitions/views.js";
import { GameCard } from "../components/game-card.js";
import { getStandings, Standings, tablesOf } from "../components/standings.js";
import { get, getAll, now } from "../lib/api.js";
import { currentSession } from "../lib/club.js";
import { useWakeLock } from "../lib/device.js";
import { formatDate, formatTime, t, term } from "../lib/i18n.js";
import { connected } from "../lib/live.js";
import { useSignal } from "../lib/signal.js";
import { anyGame, resultChanges, useFetch } from "../lib/use-fetch.js";
import { Loading } from "../ui/notices.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.js";

// Nobody scrolls a wall screen, so what doesn't fit is paged. Each page change also refetches, which notices a new night.
const PAGE_MS = 12_000;
const ROWS = 8;
const GAMES = 4;
const TABLES = 6;
const LONGEST_GAME_MS = 12 * 3_600_000; // last night's game stays past the cut-off, but not if it was just left open
const CHAMPION_MS = 3_600_000; // how long a closed tournament stays on the board
const SMALLEST_SCALE = 0.5;

/** @typedef {<T>(items: T[], size: number) => T[]} Paginate */
/** @typedef {{ title: string, about: string, pages: number, isQuiet?: boolean, body: (paginate: Paginate) => unknown }} View */

const age = (/** @type {string} */ time) => Number(now()) - Date.parse(time);

/** @returns {Promise<View>} */
async function loadNight() {
  const [tonight, open] = await Promise.all([
    getStandings("/nights/tonight/standings"),
    getAll("/games", { status: "playing" }),
  ]);
  const playing = open.filter((game) => game.night === tonight.night || age(game.started_at) < LONGEST_GAME_MS);
  const hasBegun = tonight.items.length > 0 || playing.some((game) => game.night === tonight.night);
  const standings = hasBegun ? tonight : await getStandings("/nights/latest/standings");
  const tables = tablesOf(standings.items);
  return {
    title: currentSession().club.name,
    about: `${t(standings.night === tonight.night ? "tonight" : "board.latest")} · ${formatDate(standings.night, "long")}`,
    pages: Math.max(playing.length / GAMES, ...tables.map((rows) => rows.length / ROWS)),
    isQuiet: !playing.length,
    body: (paginate) => html`
      <div class="tables">
        <${Standings} items=${tables.flatMap((rows) => paginate(rows, ROWS))} />
        ${!tables.length && html`<p class="empty">${t("board.empty")}</p>`}
      </div>
      ${
        playing.length > 0 &&
        html`
          <section class="in-play" aria-label=${t("in_play")}>
            ${paginate(playing, GAMES).map((game) => html`<${GameCard} key=${game.id} game=${game} />`)}
          </section>
        `
      }
    `,
  };
}

/** @type {(id: string) => Promise<View>} */
async function loadTournament(id) {
  const data = await loadCompetition(id);
  const { competition, rounds, standings } = data;
  const latest = latestOf(rounds);
  const hasBracket = latest && kindOf(competition) === "knockout" && seatsOf(latest).length <= ROWS;
  const seats = latest && standings.open_games > 0 ? seatsOf(latest) : [];
  /** @param {Paginate} paginate */
  const tables = (paginate) => html`
    <div class="tables">
      <div><${CompetitionTable} competition=${competition} rows=${paginate(standings.items, ROWS)} /></div>
      ${seats.length > 0 && html`<${Seating} seats=${paginate(seats, TABLES)} type=${competition.game_type} />`}
    </div>
  `;
  return {
    title: competition.name,
    about: latest ? t("cup.round", { number: latest.number }) : term(kindOf(competition)),
    pages: hasBracket ? 1 : Math.max(standings.items.length / ROWS, seats.length / TABLES),
    body: (paginate) =>
      html`<${Champion} data=${data} />${hasBracket ? html`<${Bracket} data=${data} maxTables=${ROWS} />` : tables(paginate)}`,
  };
}

/** @returns {Promise<string | undefined>} */
async function tournamentUnderWay() {
  const { items } = await get("/competitions", { limit: 10 });
  return items.find(
    ({ rounds, closed, changed_at }) => rounds && age(changed_at) < (closed ? CHAMPION_MS : LONGEST_GAME_MS),
  )?.id;
}

/**
 * Shows the competition `id`, or else a tournament while one is under way, and otherwise the night.
 * @param {{ id?: string }} props
 */
export function Board({ id }) {
  const [tick, setTick] = useState(0);
  const underWay = useFetch(async () => id ?? tournamentUnderWay(), []);
  const tournament = id ?? underWay.value;
  const load = async () => ({
    ...(await (tournament ? loadTournament(tournament) : loadNight())),
    loadedAt: now().toISOString(),
  });
  const { value, problem, refresh } = useFetch(load, [tournament], tournament ? resultChanges() : anyGame);
  const isStale = !useSignal(connected) || problem;
  const board = useRef(/** @type {HTMLElement | null} */ (null));
  useWakeLock();
  useEffect(() => {
    const timer = setTimeout(() => [setTick(tick + 1), refresh(), underWay.refresh()], PAGE_MS);
    return () => clearTimeout(timer);
  }, [tick, tournament]);
  useLayoutEffect(() => {
    const fit = () => board.current && shrinkToFit(board.current);
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  if (!value) return html`<main><${Loading} problem=${problem} /></main>`;

  const pages = Math.max(1, Math.ceil(value.pages));
  /** @type {Paginate} */
  const paginate = (items, size) =>
    items.slice(((tick % pages) % Math.ceil(items.length / size)) * size).slice(0, size);
  return html`
    <main class="board ${value.isQuiet ? "quiet-night" : ""} ${isStale ? "stale" : ""}" ref=${board}>
      <header>
        <h1><a href="#/"><bdi>${value.title}</bdi></a></h1>
        <p>${value.about}${pages > 1 && ` · ${t("board.page", { page: (tick % pages) + 1, pages })}`}</p>
      </header>
      <div role="status">${isStale && html`<p class="warning">${t("board.stale", { time: formatTime(value.loadedAt) })}</p>`}</div>
      ${value.body(paginate)}
    </main>
  `;
}

/** Shrinks the type until everything is on the screen, since long names wrap. @param {HTMLElement} board */
function shrinkToFit(board) {
  for (let scale = 1; scale >= SMALLEST_SCALE; scale -= 0.05) {
    board.style.setProperty("--scale", String(scale));
    if (board.scrollHeight <= innerHeight) return;
  }
}
