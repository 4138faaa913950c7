// @ts-check

import { getAll, now } from "../lib/api.js";
import { current } from "../lib/club.js";
import { useWakeLock } from "../lib/device.js";
import { clock, night, t } from "../lib/i18n.js";
import { connected } from "../lib/live.js";
import { anyGame, useRead } from "../lib/reading.js";
import { useSignal } from "../lib/signal.js";
import { GameCard } from "../parts/game-card.js";
import { getStandings, Standings, tablesOf } from "../parts/standings.js";
import { Waiting } from "../ui/notices.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.js";

// Nobody scrolls a wall, so what doesn't fit takes turns. Each turn also reads afresh, which notices a new night.
const TURN_MS = 12_000;
const ROWS = 8;
const GAMES = 4;
const LONGEST_GAME_MS = 12 * 3_600_000; // last night's game stays past the cut-off, but not if it was just left open
const SMALLEST_SCALE = 0.5;

async function readBoard() {
  /** @type {[Api["NightStandings"], Game[]]} */
  const [tonight, open] = await Promise.all([
    getStandings("/nights/tonight/standings"),
    getAll("/games", { status: "playing" }),
  ]);
  const playing = open.filter(
    (game) => game.night === tonight.night || Number(now()) - Date.parse(game.started_at) < LONGEST_GAME_MS,
  );
  const hasBegun = tonight.items.length > 0 || playing.some((game) => game.night === tonight.night);
  /** @type {Api["NightStandings"]} */
  const standings = hasBegun ? tonight : await getStandings("/nights/latest/standings");
  return { isTonight: standings.night === tonight.night, playing, standings, readAt: now().toISOString() };
}

export function Board() {
  const [turn, setTurn] = useState(0);
  const { value, problem, refresh } = useRead(readBoard, [], anyGame);
  const isStale = !useSignal(connected) || problem;
  const board = useRef(/** @type {HTMLElement | null} */ (null));
  useWakeLock();
  useEffect(() => {
    const timer = setTimeout(() => [setTurn(turn + 1), refresh()], TURN_MS);
    return () => clearTimeout(timer);
  }, [turn]);
  useLayoutEffect(() => {
    const fit = () => board.current && shrinkToFit(board.current);
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  if (!value) return html`<main><${Waiting} problem=${problem} /></main>`;

  const { isTonight, playing, standings, readAt } = value;
  const tables = tablesOf(standings.items);
  const pages = Math.max(1, Math.ceil(playing.length / GAMES), ...tables.map((rows) => Math.ceil(rows.length / ROWS)));
  /** @type {<T>(items: T[], size: number) => T[]} */
  const inTurn = (items, size) => items.slice(((turn % pages) % Math.ceil(items.length / size)) * size).slice(0, size);
  return html`
    <main class="board ${playing.length ? "" : "quiet-night"} ${isStale ? "stale" : ""}" ref=${board}>
      <header>
        <h1><a href="#/"><bdi>${current().club.name}</bdi></a></h1>
        <p>
          ${t(isTonight ? "tonight" : "board.latest")} · ${night(standings.night, "long")}
          ${pages > 1 && ` · ${t("board.page", { page: (turn % pages) + 1, pages })}`}
        </p>
      </header>
      <div role="status">${isStale && html`<p class="warning">${t("board.stale", { time: clock(readAt) })}</p>`}</div>
      <div class="tables">
        <${Standings} items=${tables.flatMap((rows) => inTurn(rows, ROWS))} />
        ${!tables.length && html`<p class="empty">${t("board.empty")}</p>`}
      </div>
      ${
        playing.length > 0 &&
        html`
          <section class="in-play" aria-label=${t("in_play")}>
            ${inTurn(playing, GAMES).map((game) => html`<${GameCard} key=${game.id} game=${game} />`)}
          </section>
        `
      }
    </main>
  `;
}

/** Long names wrap, so the type gets smaller until all of it is on the screen. @param {HTMLElement} board */
function shrinkToFit(board) {
  for (let scale = 1; scale >= SMALLEST_SCALE; scale -= 0.05) {
    board.style.setProperty("--scale", String(scale));
    if (board.scrollHeight <= innerHeight) return;
  }
}
