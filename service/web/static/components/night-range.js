// @ts-check

import { term } from "../lib/i18n.js";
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
