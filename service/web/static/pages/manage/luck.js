import { html, useState } from "../../vendor/htm-preact.js";
import { Die } from "../../games/cacho/dice.js";
import { get } from "../../lib/api.js";
import { number, signed, t, term } from "../../lib/i18n.js";
import { useRead } from "../../lib/reading.js";
import { Field, Waiting } from "../../lib/ui.js";
import { NightRange } from "../../parts/night-range.js";
import { Pending } from "../../parts/pending.js";

const TWO_PLACES = { minimumFractionDigits: 2 };
const COLUMNS = ["player", "turns_reviewed", "luck", "lost"];

export function Luck() {
  const [range, setRange] = useState({});
  return html`
    <${NightRange} range=${range} set=${setRange} />
    <div class="columns">
      <${Ranking} range=${range} />
      <${Fairness} range=${range} />
    </div>
  `;
}

function Ranking({ range }) {
  const [turns, setTurns] = useState(50);
  const read = useRead(() => get("/skill", { ...range, min_turns: turns }), [range, turns]);
  return html`
    <section class="panel stack">
      <h2>${t("luck.ranking")}</h2>
      <${Field} label=${t("luck.min_turns")} type="number" min="1" value=${turns} set=${setTurns} />
      ${
        !read.value
          ? html`
              <${Waiting} ...${read} />
            `
          : html`
              <${Pending} read=${read} count=${read.value.pending_games} />
              <table class="standings">
                <thead>
                  <tr>
                    <th><span class="unseen">${term("rank")}</span></th>
                    ${COLUMNS.map(
                      (column) => html`
                        <th>${term(column)}</th>
                      `,
                    )}
                  </tr>
                </thead>
                <tbody>
                  ${read.value.items.map(
                    (row) => html`
                      <tr class=${row.rank === 1 ? "first" : ""}>
                        <td>${row.rank}</td>
                        <th scope="row">
                          <a href="#/player/${row.player}"><bdi>${row.name}</bdi></a>
                        </th>
                        <td>${number(row.turns_reviewed)}</td>
                        <td>${signed(row.luck_per_turn, TWO_PLACES)}</td>
                        <td>${number(row.lost_per_turn, TWO_PLACES)}</td>
                      </tr>
                    `,
                  )}
                </tbody>
              </table>
            `
      }
    </section>
  `;
}

function Fairness({ range }) {
  const [table, setTable] = useState("");
  const read = useRead(() => get("/dice", { ...range, table: table.trim() }), [range, table]);
  const { faces, dice, fewest_dice: needed, verdict } = read.value ?? {};
  return html`
    <section class="panel stack">
      <h2>${t("fair")}</h2>
      <${Field} label=${term("table")} maxlength="80" value=${table} set=${setTable} />
      ${
        !faces
          ? html`
              <${Waiting} ...${read} />
            `
          : html`
              <ul class="face-counts">
                ${faces.map(
                  (count, index) => html`
                    <li>
                      <${Die} face=${index + 1} />
                      <meter aria-hidden="true" max=${Math.max(1, ...faces)} value=${count} />
                      ${number(count)}
                    </li>
                  `,
                )}
              </ul>
              <p role="status">${t(`fair.${verdict}`, { needed, count: dice })}</p>
            `
      }
    </section>
  `;
}
