// @ts-check

import { loadTournament } from "../competitions/board.js";
import { GameCard } from "../components/game-card.js";
import { useRecordsOfNight } from "../components/records.js";
import { getStandings, Standings, tablesOf } from "../components/standings.js";
import { get, getAll, now } from "../lib/api.js";
import { currentSession, nightOf } from "../lib/club.js";
import { useWakeLock } from "../lib/device.js";
import { formatDate, formatTime, t } from "../lib/i18n.js";
import { connected } from "../lib/live.js";
import { useSignal } from "../lib/signal.js";
import { anyGame, resultChanges, useFetch } from "../lib/use-fetch.js";
import { Loading } from "../ui/notices.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.js";

// Nobody scrolls a wall screen, so what doesn't fit is paged. Each page change also refetches, which notices a new night.
const PAGE_MS = 12_000;
const ROWS = 10;
const GAMES = 4;
const LONGEST_GAME_MS = 12 * 3_600_000; // last night's game stays past the cut-off, but not if it was just left open
const CHAMPION_MS = 3_600_000; // how long a closed tournament stays on the board
const SMALLEST_SCALE = 0.5;
const MOST_SPLITS = 4;
const PHONE_SIDE = 500; // a screen that is smaller than this is in someone's hand, and scrolls

/** @typedef {<T>(items: T[], size: number) => T[]} Paginate */
/** @typedef {[count: number, size: number]} List How many items there are, and the most that a page takes. */
/** @typedef {{ title: string, about: string, lists: List[], isQuiet?: boolean, body: (paginate: Paginate) => unknown }} View */

const age = (/** @type {string} */ time) => Number(now()) - Date.parse(time);

/** @returns {Promise<View>} */
async function loadNight() {
  const [tonight, open] = await Promise.all([
    getStandings("/nights/tonight/standings"),
    getAll("/games", { status: "playing" }),
  ]);
  const playing = open.filter((game) => game.night === tonight.night || age(game.started_at) < LONGEST_GAME_MS);
  const standings = tonight.items.length ? tonight : await getStandings("/nights/latest/standings", { scored: true });
  const tables = tablesOf(standings.items);
  return {
    title: currentSession().club.name,
    about: `${t(standings.night === tonight.night ? "tonight" : "board.latest")} · ${formatDate(standings.night, "long")}`,
    lists: [[playing.length, GAMES], ...tables.map((rows) => /** @type {List} */ ([rows.length, ROWS]))],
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

/** @returns {Promise<string | undefined>} */
async function tournamentUnderWay() {
  const { items } = await get("/competitions", { limit: 10 });
  return items.find(
    ({ rounds, draws, closed, changed_at }) =>
      (rounds || draws) && age(changed_at) < (closed ? CHAMPION_MS : LONGEST_GAME_MS),
  )?.id;
}

/**
 * Shows the competition `id`, or else the night, which takes turns with a tournament while one is under way.
 * @param {{ id?: string }} props
 */
export function Board({ id }) {
  const [turn, setTurn] = useState({ isNightsTurn: false, page: 0 });
  const { isNightsTurn, page } = turn;
  const underWay = useFetch(async () => id ?? tournamentUnderWay(), []);
  const tournamentId = id ?? underWay.value;
  const stamped = async (/** @type {Promise<View>} */ view) => ({ ...(await view), loadedAt: now().toISOString() });
  const night = useFetch(async () => (id ? undefined : stamped(loadNight())), [], anyGame);
  const loadOne = async () => (tournamentId ? stamped(loadTournament(tournamentId)) : undefined);
  const tournament = useFetch(loadOne, [tournamentId], resultChanges());
  const { value, problem } = id || (tournament.value && !isNightsTurn) ? tournament : night;
  const news = useRecordsOfNight(nightOf(now()), Math.floor(Date.now() / PAGE_MS));
  const isStale = !useSignal(connected) || problem;
  const board = useRef(/** @type {HTMLElement | null} */ (null));
  // If even the smallest type is too big, each page is split further, for as long as the lists are that long.
  const [crowded, setCrowded] = useState({ lists: "", splits: 1 });
  const lists = String(value?.lists);
  const splits = crowded.lists === lists ? crowded.splits : 1;
  const pages = Math.max(
    1,
    ...(value?.lists ?? []).map(([count, size]) => Math.ceil(count / Math.ceil(size / splits))),
  );
  useWakeLock();
  useEffect(() => {
    const timer = setTimeout(() => {
      const isLastPage = page + 1 >= pages;
      setTurn(
        isLastPage
          ? { isNightsTurn: Boolean(tournamentId) && !isNightsTurn, page: 0 }
          : { isNightsTurn, page: page + 1 },
      );
      for (const each of [underWay, night, tournament]) each.refresh();
    }, PAGE_MS);
    return () => clearTimeout(timer);
  }, [turn, pages, tournamentId]);
  useLayoutEffect(() => {
    const isCutOff = board.current && !shrinkToFit(board.current) && Math.min(innerWidth, innerHeight) >= PHONE_SIDE;
    if (isCutOff && splits < MOST_SPLITS) setCrowded({ lists, splits: splits + 1 });
    const startOver = () => setCrowded({ lists, splits: 1 });
    addEventListener("resize", startOver);
    return () => removeEventListener("resize", startOver);
  });
  if (!value) return html`<main><${Loading} problem=${problem} /></main>`;

  /** @type {Paginate} */
  function paginate(items, most) {
    const size = Math.ceil(most / splits);
    return items.slice(((page % pages) % Math.ceil(items.length / size)) * size).slice(0, size);
  }
  return html`
    <main class="board ${value.isQuiet ? "quiet-night" : ""} ${isStale ? "stale" : ""}" ref=${board}>
      <header>
        <h1><a href="#/"><bdi>${value.title}</bdi></a></h1>
        <p>${value.about}${pages > 1 && ` · ${t("board.page", { page: (page % pages) + 1, pages })}`}</p>
      </header>
      <div role="status">${isStale && html`<p class="warning">${t("board.stale", { time: formatTime(value.loadedAt) })}</p>`}</div>
      ${news.map((line) => html`<p class="record-news">${line}</p>`)}
      ${value.body(paginate)}
    </main>
  `;
}

/**
 * Shrinks the type until everything is on the screen, and returns whether it is. Each name keeps to one line, unless
 * there is no size at which they all can.
 * @param {HTMLElement} board
 */
function shrinkToFit(board) {
  const names = [...board.querySelectorAll("tbody bdi, li bdi, .table-card bdi")];
  const isWrapped = (/** @type {Element} */ name) =>
    name.getBoundingClientRect().height > 2 * Number.parseFloat(getComputedStyle(name).fontSize);
  for (const mayWrap of [false, true]) {
    board.toggleAttribute("data-whole-names", !mayWrap);
    for (let scale = 1; scale >= SMALLEST_SCALE; scale -= 0.05) {
      board.style.setProperty("--scale", String(scale));
      const isInSight = board.scrollHeight <= innerHeight && board.scrollWidth <= innerWidth;
      if (isInSight && (mayWrap || !names.some(isWrapped))) return true;
    }
  }
  return false;
}
