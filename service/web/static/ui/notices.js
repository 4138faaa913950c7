// @ts-check
/** Errors and hints. They float over the page, so that they never move a button. */

import { errorMessage } from "../lib/error-messages.js";
import { t } from "../lib/i18n.js";
import { route } from "../lib/navigation.js";
import { Signal, useSignal } from "../lib/signal.js";
import { html } from "../vendor/htm-preact.js";

const HINT_MS = 5000;

/** An error stays until it is dismissed: in a noisy room, one that fades is missed. */
const error = new Signal(/** @type {string | null} */ (null));
const hint = new Signal(/** @type {string | null} */ (null));
let hintTimer = 0;

/** @param {any} problem */
export const showError = (problem) => error.set(errorMessage(problem));

/** @param {string | null} text */
export function showHint(text, duration = HINT_MS) {
  hint.set(text);
  clearTimeout(hintTimer);
  hintTimer = setTimeout(() => hint.set(null), duration);
}

route.listen(() => {
  error.set(null);
  hint.set(null);
});

export function Notices() {
  const [errorText, hintText] = [useSignal(error), useSignal(hint)];
  const dismiss = html`<button onClick=${() => error.set(null)}>${t("ok")}</button>`;
  return html`
    <div class="notices">
      <div role="alert">${errorText && html`<p class="notice">${errorText}${dismiss}</p>`}</div>
      <div role="status">${hintText && html`<p class="tip">${hintText}</p>`}</div>
    </div>
  `;
}

/**
 * Stands in for data that is loading, and hides what follows it until then; or says why it failed to load.
 * @param {{ problem?: import("../lib/api.js").Problem }} props
 */
export const Loading = ({ problem }) =>
  html`<p class="empty ${problem ? "" : "loading"}">${problem ? errorMessage(problem) : t("loading")}</p>`;

/** Warns that the data shown could not be refreshed. @param {{ problem?: import("../lib/api.js").Problem }} props */
export const StaleWarning = ({ problem }) =>
  problem && html`<p class="warning outdated" role="status">${t("outdated")}</p>`;

export const Forbidden = () => html`<main><h1 class="empty">${t("refused.forbidden")}</h1></main>`;
