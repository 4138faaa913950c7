// @ts-check

import { explain } from "../lib/error-messages.js";
import { t } from "../lib/i18n.js";
import { html, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.js";

/** Brings itself into view. @param {{ text?: string }} props */
export function Refused({ text }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => element.current?.scrollIntoView({ block: "center" }), [text]);
  return html`<div role="alert">${text && html`<p class="refused" ref=${element}>${text}</p>`}</div>`;
}

/**
 * A form that can't be sent twice at once, and shows its own refusal. The browser's own would be in the browser's
 * language, would fade, and would say nothing of a field in a folded section.
 * @param {{ submit: () => unknown, children?: unknown }} props
 */
export function Form({ submit, children }) {
  const [state, setState] = useState(/** @type {{ busy?: boolean, refusal?: string }} */ ({}));
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (state.busy) return;
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const wrong = /** @type {HTMLInputElement | null} */ (form.querySelector("input:invalid, select:invalid"));
    form.classList.add("checked");
    setState({ busy: true });
    try {
      setState({ refusal: await (wrong ? unfoldFault(wrong) : Promise.resolve(submit()).then(() => undefined)) });
    } catch (/** @type {any} */ problem) {
      setState({ refusal: explain(problem) });
    }
  }
  return html`
    <form class="stack" novalidate onSubmit=${onSubmit} aria-busy=${String(Boolean(state.busy))}>
      ${children}
      <${Refused} text=${state.refusal} />
    </form>
  `;
}

/** @param {HTMLInputElement} input */
function unfoldFault(input) {
  for (let fold = input.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
  const { validity, min: low, max: high } = input;
  let fault = "other";
  if (validity.valueMissing) fault = "needed";
  if (validity.stepMismatch || (validity.badInput && input.type === "number")) fault = "whole_number";
  if (validity.rangeUnderflow || validity.rangeOverflow) fault = high ? "between" : "at_least";
  const place = [input.closest("fieldset")?.querySelector("legend"), input.closest("label")?.firstChild];
  const field = place.flatMap((part) => part?.textContent ?? []).join(" › ");
  const reason = input.dataset.fault ?? t(`fault.${fault}`, { low, high });
  return field ? t("fault.in", { field, fault: reason }) : reason;
}

/** Keeps the form around it from being sent, for this reason. @param {{ text: string }} props */
export const Fault = ({ text }) => html`<input hidden required data-fault=${text} />`;
