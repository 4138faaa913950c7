import { html } from "../vendor/htm-preact.js";
import { GAMES } from "../games/index.js";
import { term } from "../lib/i18n.js";

/** A table for each game type. `visible` may narrow its rows. */
export function Standings({ items, visible = (rows) => rows }) {
  return Object.entries(GAMES).map(([type, { formatScore }]) => {
    const rows = items.filter((row) => row.game_type === type);
    return (
      rows.length > 0 &&
      html`
        <${RankedTable}
          caption=${term(type)}
          rows=${visible(rows)}
          columns=${{ games: (row) => row.games, wins: (row) => row.wins, score: (row) => formatScore(row.score) }}
        />
      `
    );
  });
}

/** Players by rank. `columns` gives each further column's term, and what it shows of a row. */
export function RankedTable({ caption, rows, columns }) {
  return html`
    <table class="standings">
      ${
        caption &&
        html`
          <caption>${caption}</caption>
        `
      }
      <thead>
        <tr>
          <th><span class="unseen">${term("rank")}</span></th>
          ${["player", ...Object.keys(columns)].map(
            (column) => html`
              <th>${term(column)}</th>
            `,
          )}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) => html`
            <tr class=${row.rank === 1 ? "first" : ""}>
              <td>${row.rank}</td>
              <th scope="row">
                <a href="#/player/${row.player}"><bdi>${row.name}</bdi></a>
              </th>
              ${Object.values(columns).map(
                (show) => html`
                  <td>${show(row)}</td>
                `,
              )}
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}
