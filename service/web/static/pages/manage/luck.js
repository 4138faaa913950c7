import { html, useState } from "../../vendor/htm-preact.js";
import { Die } from "../../games/cacho/dice.js";
import { get } from "../../lib/api.js";
import { number, signed, t, term } from "../../lib/i18n.js";
import { useRead } from "../../lib/use-fetch.js";
import { Count, Field } from "../../ui/controls.js";
import { Waiting } from "../../ui/notices.js";
import { NightRange } from "../../components/night-range.js";
import { Pending } from "../../components/pending-reviews.js";
import { RankedTable } from "../../components/standings.js";

const TWO_PLACES = { minimumFractionDigits: 2 };
const COLUMNS = {
  turns_reviewed: (row) => number(row.turns_reviewed),
  luck: (row) => signed(row.luck_per_turn, TWO_PLACES),
  lost: (row) => number(row.lost_per_turn, TWO_PLACES),
};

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
      <${Count} label=${t("luck.min_turns")} min="1" value=${turns} set=${setTurns} />
      ${
        !read.value
          ? html`
              <${Waiting} ...${read} />
            `
          : html`
              <${Pending} read=${read} count=${read.value.pending_games} />
              <${RankedTable} rows=${read.value.items} columns=${COLUMNS} />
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
