// @ts-check
/** A competition's table and its champion, as its page and the board both show them. */

import { RankedTable } from "../components/standings.js";
import { GAMES } from "../games/index.js";
import { list, number, signed, t } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { html } from "../vendor/htm-preact.js";
import { stageName } from "./titles.js";

/** @typedef {Api["CompetitionStanding"]} Row */

/** @param {string[]} players */
export const namesOf = (players) => list(players.map((each) => nameOf(each)));

/** @param {{ next: Api["Step"] }} props */
export function Champion({ next: { step, players, roll_off } }) {
  return (
    ["close", "done"].includes(step) &&
    players.length > 0 &&
    html`
      <div class="ending champion">
        <p>${t("cup.champion")}</p>
        <h2><bdi>${namesOf(players)}</bdi></h2>
        ${roll_off && html`<${RollOff} ...${roll_off} />`}
      </div>
    `
  );
}

/** @param {Api["RollOff"]} props */
export const RollOff = ({ players, winners }) =>
  html`<p class="hint">${t("cup.rolled_off", { players: namesOf(players), winners: namesOf(winners) })}</p>`;

/**
 * Shows rows with every figure that they are ranked by.
 * @param {{ competition: Api["Competition"], rows: Row[], caption?: string }} props
 */
export function Rows({ competition, rows, caption }) {
  const { formatScore } = GAMES[competition.game_type];
  /** @type {Record<string, (row: Row) => unknown>} */
  const columns = {
    games: (row) => row.games,
    wins: (row) => row.wins,
    score: (row) => formatScore(row.score),
    points: (row) => number(row.points) + (row.adjustment ? "*" : ""),
  };
  for (const name of /** @type {const} */ (["average_points", "average_score", "head_to_head"])) {
    const format = name === "head_to_head" ? signed : number;
    if (competition.rank_by.includes(name)) columns[name] = (row) => (row[name] === null ? "–" : format(row[name]));
  }
  const note = (/** @type {Row} */ row) => competition.withdrawn.includes(row.player) && t("cup.withdrawn");
  // A phone scrolls a wide table sideways, so what decides the ranks comes first.
  const isWide = Object.keys(columns).length > 4;
  const ordered = isWide
    ? { ...Object.fromEntries(competition.rank_by.map((name) => [name, columns[name]])), ...columns }
    : columns;
  const table = html`<${RankedTable} caption=${caption} rows=${rows} columns=${ordered} note=${note} context="league" />`;
  return isWide
    ? html`<div class="wide-table" role="group" tabindex="0" aria-label=${caption || competition.name}>${table}</div>`
    : table;
}

/**
 * Shows a table for each stage, since each stage starts from zero.
 * @param {{ competition: Api["Competition"], rows: Row[] }} props
 */
export function CompetitionTable({ competition, rows }) {
  const stages = rows.length ? [...new Set(rows.map((row) => row.stage))] : [1];
  return stages.map((stage) => {
    const caption = competition.stage > 1 && stageName(competition.stages, stage);
    return html`<${Rows} competition=${competition} caption=${caption} rows=${rows.filter((row) => row.stage === stage)} />`;
  });
}

/** Splits a stage's rows into its groups, of which there may be just one. @param {Row[]} rows */
export function groupsOf(rows) {
  const groups = [...new Set(rows.map((row) => row.group))];
  return groups.map((group) => ({
    group,
    caption: groups.length > 1 ? t("cup.group", { group }) : undefined,
    rows: rows.filter((row) => row.group === group),
  }));
}

/** Says what corrections would have changed. @param {{ data: import("./load.js").CompetitionData }} props */
export function Differences({ data: { competition, standings } }) {
  const cuts = standings.cut_changes.map((change) => {
    const parts = /** @type {const} */ (["in", "out", "level"]).map(
      (part) => change[part].length > 0 && t(`cup.cut_${part}`, { names: namesOf(change[part]) }),
    );
    return html`<p class="warning">${[t("cup.differs"), ...parts].filter(Boolean).join(" ")}</p>`;
  });
  return cuts.length
    ? cuts
    : standings.differs && competition.closed && html`<p class="warning">${t("cup.differs_closed")}</p>`;
}
