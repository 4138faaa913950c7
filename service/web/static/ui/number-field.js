// @ts-check

import { t } from "../lib/i18n.js";
import { readNumber, writeNumber } from "../lib/typed-numbers.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../vendor/htm-preact.js";

/**
 * Shows a field for a whole number, or with `step="any"` for one of up to two decimals. Its value is undefined while it
 * is blank or can't be read. Its form reports what is wrong, unless it `isAlone` and must do so itself.
 * It is a text field, because a browser's number field drops or misreads the keys that it doesn't expect.
 * @param {{ label: string, value?: number | null, set: (value?: number) => void, min?: number | string, max?: number | string, step?: "any", required?: boolean, isAlone?: boolean, [attribute: string]: unknown }} props
 */
export function NumberField({ label, value, set, min, max, step, required, isAlone, ...rest }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  // What was typed stays for as long as the value that it led to. Any other value came from outside.
  const isFromOutside = !Object.is(
    value,
    useMemo(() => value, [typed]),
  );
  const written = typeof value === "number" ? writeNumber(value) : "";
  const text = isFromOutside ? written : (typed ?? written);
  const rules = { isWhole: step !== "any", min, max, required };
  const { error } = readNumber(text, rules);
  useLayoutEffect(() => {
    input.current?.setCustomValidity(error ?? "");
    if (isFromOutside) setTyped(null);
  });
  useLayoutEffect(() => {
    const [form, forget] = [input.current?.form, () => setTyped(null)];
    form?.addEventListener("discard", forget);
    return () => form?.removeEventListener("discard", forget);
  }, []);

  /** @param {{ target: HTMLInputElement }} event */
  function onInput({ target }) {
    setTyped(target.value);
    set(readNumber(target.value, rules).value);
  }

  const keypad = rules.isWhole ? "numeric" : "decimal";
  const inputmode = Number(min ?? -1) < 0 ? "text" : keypad; // the keypads of iOS have no minus
  return html`
    <label>
      ${label}
      <input ...${rest} ref=${input} inputmode=${inputmode} autocomplete="off" required=${required} data-error=${error} value=${text} onInput=${onInput} />
    </label>
    ${isAlone && error && html`<p class="error" role="alert">${t("invalid.in", { field: label, reason: error })}</p>`}
  `;
}
