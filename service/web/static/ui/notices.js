// @ts-check
/** What the page has to say, over whatever is showing. It never moves a key. */

import { explain } from "../lib/error-messages.js";
import { t } from "../lib/i18n.js";
import { place } from "../lib/navigation.js";
import { Signal, useSignal } from "../lib/signal.js";
import { html } from "../vendor/htm-preact.js";

const HINT_MS = 5000;

/** A refusal stays until it is dismissed: in a noisy room, one that fades is missed. */
const refusal = new Signal(/** @type {string | null} */ (null));
const hint = new Signal(/** @type {string | null} */ (null));
let fading = 0;

/** @param {any} problem */
export const complain = (problem) => refusal.set(explain(problem));

/** @param {string | null} text */
export function tell(text) {
  hint.set(text);
  clearTimeout(fading);
  fading = setTimeout(() => hint.set(null), HINT_MS);
}

place.listen(() => {
  refusal.set(null);
  hint.set(null);
});

export function Notices() {
  const [refused, hinted] = [useSignal(refusal), useSignal(hint)];
  const dismiss = html`<button onClick=${() => refusal.set(null)}>${t("ok")}</button>`;
  return html`
    <div class="notices">
      <div role="alert">${refused && html`<p class="notice">${refused}${dismiss}</p>`}</div>
      <div role="status">${hinted && html`<p class="tip">${hinted}</p>`}</div>
    </div>
  `;
}

/** In place of what is being read. @param {{ problem?: import("../lib/api.js").Problem }} props */
export const Waiting = ({ problem }) => html`<p class="empty">${problem ? explain(problem) : t("loading")}</p>`;

/** Over what was read earlier, if it couldn't be read again. @param {{ problem?: import("../lib/api.js").Problem }} props */
export const Outdated = ({ problem }) => problem && html`<p class="warning" role="status">${t("outdated")}</p>`;

export const Forbidden = () => html`<main><h1 class="empty">${t("refused.forbidden")}</h1></main>`;
