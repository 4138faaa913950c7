// @ts-check

import { errorMessage } from "../lib/error-messages.js";
import { t } from "../lib/i18n.js";
import { html, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.js";

/** Shows a form's error, and scrolls it into view. @param {{ text?: string }} props */
export function FormError({ text }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => element.current?.scrollIntoView({ block: "center" }), [text]);
  return html`<div role="alert">${text && html`<p class="error" ref=${element}>${text}</p>`}</div>`;
}

/**
 * Shows a form that can't be submitted twice at once, and reports its own errors. The browser's would be in the
 * browser's language, would fade, and would say nothing of a field in a folded section.
 * @param {{ submit: () => unknown, children?: unknown }} props
 */
export function Form({ submit, children }) {
  const [state, setState] = useState(/** @type {{ busy?: boolean, error?: string }} */ ({}));
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (state.busy) return;
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const wrong = firstInvalid(form);
    form.classList.add("checked");
    setState({ busy: true });
    try {
      setState({ error: await (wrong ? revealInvalid(wrong) : Promise.resolve(submit()).then(() => undefined)) });
    } catch (/** @type {any} */ problem) {
      setState({ error: errorMessage(problem) });
    }
  }
  return html`
    <form class="stack" novalidate onSubmit=${onSubmit} aria-busy=${String(Boolean(state.busy))}>
      ${children}
      <${FormError} text=${state.error} />
    </form>
  `;
}

/** A dialog's fields count even if they lie outside its form. @param {HTMLFormElement} form */
function firstInvalid(form) {
  const invalid = (form.closest("dialog") ?? form).querySelectorAll("input:invalid, select:invalid");
  return /** @type {HTMLInputElement[]} */ ([...invalid]).find((input) => (input.form ?? form) === form);
}

/** @param {HTMLInputElement} input */
function revealInvalid(input) {
  for (let details = input.closest("details"); details; details = details.parentElement?.closest("details") ?? null)
    details.open = true;
  const labels = [input.closest("fieldset")?.querySelector("legend"), input.closest("label")?.firstChild];
  const field = labels.flatMap((part) => part?.textContent ?? []).join(" › ");
  const reason = input.dataset.error ?? t(input.validity.valueMissing ? "invalid.needed" : "invalid.other");
  return field ? t("invalid.in", { field, reason }) : reason;
}

/** Makes the surrounding form invalid, with this message. @param {{ text: string }} props */
export const Invalid = ({ text }) => html`<input hidden required data-error=${text} />`;
