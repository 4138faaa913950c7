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
        <table class="standings">
          <caption>${term(type)}</caption>
          <thead>
            <tr>
              <th><span class="unseen">${term("rank")}</span></th>
              ${["player", "games", "wins", "score"].map(
                (column) => html`
                  <th>${term(column)}</th>
                `,
              )}
            </tr>
          </thead>
          <tbody>
            ${visible(rows).map(
              (row) => html`
                <tr class=${row.rank === 1 ? "first" : ""}>
                  <td>${row.rank}</td>
                  <th scope="row">
                    <a href="#/player/${row.player}"><bdi>${row.name}</bdi></a>
                  </th>
                  <td>${row.games}</td>
                  <td>${row.wins}</td>
                  <td>${formatScore(row.score)}</td>
                </tr>
              `,
            )}
          </tbody>
        </table>
      `
    );
  });
}
