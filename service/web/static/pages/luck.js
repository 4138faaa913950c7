// @ts-check

import { NightRange } from "../components/night-range.js";
import { PendingReviews } from "../components/pending-reviews.js";
import { RankedTable } from "../components/standings.js";
import { Die } from "../games/cacho/dice.js";
import { get } from "../lib/api.js";
import { number, signed, t, term } from "../lib/i18n.js";
import { useFetch } from "../lib/use-fetch.js";
import { Field, NumberField } from "../ui/controls.js";
import { Loading } from "../ui/notices.js";
import { html, useState } from "../vendor/htm-preact.js";

/** @typedef {{ range: import("../components/night-range.js").Range }} Props */

const TWO_PLACES = { minimumFractionDigits: 2 };
/** @type {Record<string, (row: Api["Ranking"]["items"][number]) => string>} */
const COLUMNS = {
  turns_reviewed: (row) => number(row.turns_reviewed),
  luck: (row) => signed(row.luck_per_turn, TWO_PLACES),
  lost: (row) => number(row.lost_per_turn, TWO_PLACES),
};

export function Luck() {
  return html`
    <main class="stack">
      <h1>${t("manage.luck")}</h1>
      <p class="hint">${t("luck.meaning")}</p>
      <${LuckPanels} />
    </main>
  `;
}

/** Shows the skill table and the check of the dice, which are a section of Manage too. */
export function LuckPanels() {
  const [range, setRange] = useState({});
  return html`
    <${NightRange} range=${range} set=${setRange} />
    <div class="columns"><${Ranking} range=${range}><${Fairness} range=${range} /><//></div>
  `;
}

/**
 * Shows the ranking, and then its children, which on a phone lie below it.
 * @param {Props & { children?: unknown }} props
 */
function Ranking({ range, children }) {
  const [turns, setTurns] = useState(50);
  const fetched = useFetch(() => get("/skill", { ...range, min_turns: turns }), [range, turns]);
  return html`
    <section class="panel stack">
      <h2>${t("luck.ranking")}</h2>
      <${NumberField} label=${t("luck.min_turns")} min="1" isAlone value=${turns} set=${setTurns} />
      ${fetched.value ? html`<${PendingReviews} fetched=${fetched} count=${fetched.value.pending_games} /><${RankedTable} rows=${fetched.value.items} columns=${COLUMNS} />` : html`<${Loading} problem=${fetched.problem} />`}
    </section>
    <div class=${fetched.value || fetched.problem ? "" : "invisible"}>${children}</div>
  `;
}

/** @param {Props} props */
function Fairness({ range }) {
  const [table, setTable] = useState("");
  const fetched = useFetch(() => get("/dice", { ...range, table: table.trim() }), [range, table]);
  const { faces, dice, fewest_dice: needed, verdict } = fetched.value ?? {};
  return html`
    <section class="panel stack">
      <h2>${t("fair")}</h2>
      <${Field} label=${term("table")} maxlength="80" value=${table} set=${setTable} />
      ${
        !faces
          ? html`
              <${Loading} ...${fetched} />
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
