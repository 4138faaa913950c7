// @ts-check
/** A competition's table, seating, bracket and champion, as its page and the board both show them. */

import { RankedTable } from "../components/standings.js";
import { GAMES } from "../games/index.js";
import { list, number, t, term } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { html, useLayoutEffect, useRef } from "../vendor/htm-preact.js";
import { championsOf } from "./steps.js";

/** @typedef {import("./load.js").CompetitionData} CompetitionData */
/** @typedef {Pick<Api["RoundTable"], "players"> & Partial<Api["RoundTable"]> & { title: string }} Seats */

/** @param {{ data: CompetitionData }} props */
export function Champion({ data }) {
  const names = championsOf(data).map((row) => nameOf(row.player, row.name));
  return (
    names.length > 0 &&
    html`<div class="ending champion"><p>${t("cup.champion")}</p><h2><bdi>${list(names)}</bdi></h2></div>`
  );
}

/**
 * Shows a table of standings for each stage, since each stage starts from zero.
 * @param {{ competition: Api["Competition"], rows: Api["CompetitionStanding"][] }} props
 */
export function CompetitionTable({ competition, rows }) {
  /** @type {Record<string, (row: Api["CompetitionStanding"]) => unknown>} */
  const columns = {
    games: (row) => row.games,
    wins: (row) => row.wins,
    score: (row) => GAMES[competition.game_type].formatScore(row.score),
    points: (row) => number(row.points) + (row.adjustment ? "*" : ""),
  };
  const note = (/** @type {Api["CompetitionStanding"]} */ row) =>
    competition.withdrawn.includes(row.player) && t("cup.withdrawn");
  const stages = rows.length ? [...new Set(rows.map((row) => row.stage))] : [1];
  return stages.map((stage) => {
    const caption = competition.stage > 1 && t("cup.stage", { stage });
    return html`<${RankedTable} caption=${caption} rows=${rows.filter((row) => row.stage === stage)} columns=${columns} note=${note} context="league" />`;
  });
}

/** @type {(round: Api["Round"]) => Seats[]} */
export const seatsOf = ({ tables, byes }) => [
  ...tables.map((table, index) => ({ ...table, title: t("table_n", { table: index + 1 }) })),
  ...byes.map((bye) => ({ players: [bye], title: t("cup.bye") })),
];

/** @param {{ seats: Seats, type: string, isPreview?: boolean }} props */
function TableCard({ seats: { game, status, players, results, title }, type, isPreview }) {
  /** @type {(Partial<Api["Result"]> & { player: string })[]} */
  const shown = results?.length ? results : players.map((player) => ({ player }));
  const lines = shown.map(
    ({ player, score, rank }) => html`
      <li class=${rank === 1 ? "first" : ""}><bdi>${nameOf(player)}</bdi><b>${score !== undefined && GAMES[type].formatScore(score)}</b></li>
    `,
  );
  const isReal = game && !isPreview;
  return html`
    <${isReal ? "a" : "div"} class="game-card ${isReal ? status : ""}" href=${isReal ? `#/games/${game}` : null}>
      <p class="title">${title}${" "}<small>${isReal && term(status)}</small></p>
      <ul class="lines">${lines}</ul>
    <//>
  `;
}

/** @param {{ seats: Seats[], type: string, isPreview?: boolean }} props */
export const Seating = ({ seats, ...rest }) =>
  html`<div class="seating">${seats.map((each) => html`<${TableCard} seats=${each} ...${rest} />`)}</div>`;

/**
 * Shows a knockout's bracket, leaving out rounds with more than `maxTables` tables.
 * @param {{ data: CompetitionData, maxTables?: number }} props
 */
export function Bracket({ data: { competition, rounds }, maxTables = Infinity }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const latest = /** @type {HTMLElement | undefined} */ (frame.current?.children[rounds.length - 1]);
    if (frame.current && latest)
      frame.current.scrollLeft = latest.offsetLeft + latest.offsetWidth - frame.current.offsetWidth;
  }, [rounds.length]);
  /** @type {Seats[][]} */
  const columns = rounds.map((round) => {
    const seats = seatsOf(round);
    return inBracketOrder([...seats.slice(round.tables.length), ...seats.slice(0, round.tables.length)]);
  });
  for (let count = Math.floor(columns[columns.length - 1].length / 2); count >= 1; count = Math.floor(count / 2))
    columns.push(Array(count).fill({ players: [], title: "…" }));
  const shown = columns.map(
    (seats, index) =>
      seats.length <= maxTables &&
      html`
        <li>
          <p class="hint">${seats.length === 1 ? t("cup.final") : t("cup.round", { number: index + 1 })}</p>
          <${Seating} seats=${seats} type=${competition.game_type} />
        </li>
      `,
  );
  return html`<ol class="bracket" ref=${frame} tabindex="0" aria-label=${t("cup.bracket")}>${shown}</ol>`;
}

/**
 * Reorders tables from seed order so that those whose winners meet next are neighbours.
 * @type {<T>(seeded: T[]) => T[]}
 */
function inBracketOrder(seeded) {
  let order = [0];
  while (order.length < seeded.length) order = order.flatMap((seed, _, all) => [seed, 2 * all.length - 1 - seed]);
  return order.flatMap((seed) => seeded.slice(seed, seed + 1));
}
