// @ts-check

import { t } from "../lib/i18n.js";
import { html, useRef, useState } from "../vendor/htm-preact.js";
import { Button } from "./controls.js";
import { showHint } from "./notices.js";

/**
 * Shows a button that copies text. Plain http has no clipboard API, but may still copy a selection.
 * @param {{ text?: string, children?: unknown }} props
 */
export function CopyButton({ text, children }) {
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [isRefused, setRefused] = useState(false);
  function copy() {
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    field.current?.select();
    field.current?.setSelectionRange(0, text?.length ?? 0); // iOS ignores select()
    const isCopied = document.execCommand("copy");
    if (isCopied) opener?.focus();
    setRefused(!isCopied);
    showHint(t(isCopied ? "copy.done" : "copy.by_hand"));
  }
  return html`
    <${Button} class="primary" disabledReason=${!text && t("loading")} onPress=${copy}>${children}<//>
    <textarea ref=${field} class=${isRefused ? "" : "visually-hidden"} readonly tabindex="-1" rows="8" aria-label=${t("copy.text")} value=${text} />
  `;
}
