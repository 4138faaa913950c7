// @ts-check

import { GAMES } from "../games/index.js";
import { get } from "../lib/api.js";
import { t, term } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { html } from "../vendor/htm-preact.js";

/** @typedef {Api["Standing"] & { isTeam?: boolean }} Row */

/**
 * Fetches the people's standings and the teams' as one list.
 * @template {`/nights/${string}/standings` | "/standings"} P
 * @param {ApiPath<"GET", P>} path
 * @param {Query<"GET", P>} [query]
 * @returns {Promise<Reply<"GET", P> & { items: Row[] }>}
 */
export async function getStandings(path, query) {
  const [people, teams] = await Promise.all([get(path, query), get(path, Object.assign({ teams: true }, query))]);
  return { ...people, items: [...people.items, ...teams.items.map((row) => ({ ...row, isTeam: true }))] };
}

/** Groups rows into a table for each game type, with people and teams apart. @param {Row[]} items */
export function tablesOf(items) {
  const kindOf = (/** @type {Row} */ row) => `${row.game_type} ${row.isTeam}`;
  return [...new Set(items.map(kindOf))].map((kind) => items.filter((row) => kindOf(row) === kind));
}

/** @param {{ items: Row[] }} props */
export function Standings({ items }) {
  return tablesOf(items).map((rows) => {
    const [{ game_type: type, isTeam }] = rows;
    /** @type {Record<string, (row: Row) => unknown>} */
    const columns = {
      games: (row) => row.games,
      wins: (row) => row.wins,
      score: (row) => GAMES[type].formatScore(row.score),
    };
    return html`<${RankedTable} caption=${term(type) + (isTeam ? ` · ${t("new.teams")}` : "")} rows=${rows} columns=${columns} />`;
  });
}

/**
 * Shows players by rank. `columns` maps each further column's term to what it shows of a row. A `note` follows the
 * name.
 * @template {{ rank: number | null, player: string, name: string }} R
 * @param {{ caption?: string, rows: R[], columns: Record<string, (row: R) => unknown>, note?: (row: R) => unknown, context?: string }} props
 */
export function RankedTable({ caption, rows, columns, note, context }) {
  if (!rows.length) return html`<p class="empty">${t("nothing_yet")}</p>`;
  const lines = rows.map(
    (row) => html`
      <tr class=${row.rank === 1 ? "first" : ""}>
        <td>${row.rank}</td>
        <th scope="row"><a href="#/player/${row.player}"><bdi>${nameOf(row.player, row.name)}</bdi></a>${note?.(row) && html`${" "}<small>${note(row)}</small>`}</th>
        ${Object.values(columns).map((show) => html`<td>${show(row)}</td>`)}
      </tr>
    `,
  );
  return html`
    <table class="standings">
      ${caption && html`<caption>${caption}</caption>`}
      <thead>
        <tr>
          <th><span class="visually-hidden">${term("rank")}</span></th>
          ${["player", ...Object.keys(columns)].map((column) => html`<th>${term(column, context)}</th>`)}
        </tr>
      </thead>
      <tbody>${lines}</tbody>
    </table>
  `;
}
