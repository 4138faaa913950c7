// @ts-check

import { html } from "../vendor/htm-preact.js";
import { showError, showHint } from "./notices.js";

export { NumberField } from "./number-field.js";

/**
 * Shows a button. With a `disabledReason` it is greyed, and a tap shows the reason. A `repeatable` one accepts double
 * taps.
 * @param {{ disabledReason?: string | false | null, onPress?: () => unknown, repeatable?: boolean, [attribute: string]: unknown }} props
 */
export function Button({ disabledReason, onPress, repeatable, ...rest }) {
  /** @param {Event} event */
  async function onClick(event) {
    showHint(disabledReason || null);
    if (disabledReason) return event.preventDefault();
    try {
      await onPress?.();
    } catch (problem) {
      showError(problem);
    }
  }
  const state = {
    "aria-disabled": disabledReason ? "true" : null,
    title: disabledReason || null,
    "data-repeatable": repeatable ? "" : null,
  };
  return html`<button type=${onPress ? "button" : "submit"} onClick=${onClick} ...${state} ...${rest} />`;
}

/**
 * Shows one choice out of a few, as big buttons.
 * @template T
 * @param {{ label: string, options: [T, unknown][], value?: T, choose: (value: T) => void, class?: string }} props
 */
export function Choices({ label, options, value, choose, class: kind = "row" }) {
  const buttons = options.map(
    ([option, text]) =>
      html`<${Button} aria-pressed=${String(option === value)} onPress=${() => choose(option)}>${text}<//>`,
  );
  return html`<div class=${kind} role="group" aria-label=${label}>${buttons}</div>`;
}

/** @param {{ label: string, value: unknown, set: (value: any) => void, [attribute: string]: unknown }} props */
export function Field({ label, value, set, ...rest }) {
  const onInput = (/** @type {{ target: HTMLInputElement }} */ { target }) => set(target.value);
  return html`<label>${label}<input value=${value ?? ""} onInput=${onInput} ...${rest} /></label>`;
}

/**
 * @template T
 * @param {{ label: string, options: [T, string][], value?: T, set: (value: T) => void, required?: boolean, hidesLabel?: boolean }} props
 */
export function Select({ label, options, value, set, required, hidesLabel }) {
  const onChange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => set(options[target.selectedIndex][0]);
  const shown = options.map(
    ([option, text], index) =>
      html`<option value=${option == null ? "" : index} selected=${option === value}>${text}</option>`,
  );
  const name = hidesLabel ? html`<span class="visually-hidden">${label}</span>` : label;
  return html`<label>${name}<select required=${required} onChange=${onChange}>${shown}</select></label>`;
}

/** @param {{ label: string, value?: boolean, set: (value: boolean) => void }} props */
export function Checkbox({ label, value, set }) {
  const onChange = (/** @type {{ target: HTMLInputElement }} */ { target }) => set(target.checked);
  return html`<label class="check"><input type="checkbox" checked=${Boolean(value)} onChange=${onChange} />${label}</label>`;
}
