// @ts-check

import { t, term } from "../lib/i18n.js";
import { seasonName } from "../lib/seasons.js";
import { Field } from "../ui/controls.js";
import { html } from "../vendor/htm-preact.js";

/** @typedef {{ from?: string, to?: string }} Range */

/** @param {{ range: Range, set: (range: Range) => void }} props */
export function NightRange({ range, set }) {
  const fields = /** @type {const} */ (["from", "to"]).map(
    (end) =>
      html`<${Field} label=${term(end)} type="date" value=${range[end]} set=${(/** @type {string} */ date) => set({ ...range, [end]: date })} />`,
  );
  return html`<div class="row">${fields}</div>`;
}

/** Folds the range away, under a line that names it. @param {{ range: Range, set: (range: Range) => void, hidden?: boolean }} props */
export function FoldedNightRange({ range, set, hidden }) {
  const isSet = Boolean(range.from || range.to);
  return html`
    <details hidden=${hidden} open=${isSet || undefined}>
      <summary>${isSet ? seasonName(range) : t("period.range")}</summary>
      <${NightRange} range=${range} set=${set} />
    </details>
  `;
}
