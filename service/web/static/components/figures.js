// @ts-check

import { number, term } from "../lib/i18n.js";
import { html } from "../vendor/htm-preact.js";

/**
 * Shows the numeric fields of an API reply, each under its translated name.
 * @param {{ title?: string, figures?: Record<string, unknown>, small?: boolean }} props
 */
export function Figures({ title, figures = {}, small }) {
  const known = Object.entries(figures).filter(([, value]) => typeof value === "number");
  return (
    known.length > 0 &&
    html`
      ${title && html`<h3>${title}</h3>`}
      <dl class="figures ${small ? "small" : ""}">
        ${known.map(
          ([name, value]) => html`
            <div>
              <dt>${term(name)}</dt>
              <dd>${number(Number(value), { maximumFractionDigits: 1 })}</dd>
            </div>
          `,
        )}
      </dl>
    `
  );
}
