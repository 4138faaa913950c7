// @ts-check

import { t } from "../lib/i18n.js";
import { closeOnBack } from "../lib/navigation.js";
import { html, useLayoutEffect, useRef } from "../vendor/htm-preact.js";
import { Notices, showHint } from "./notices.js";

/** @param {{ title: string, close: () => void, children?: unknown }} props */
export function Dialog({ title, close, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    const unregister = closeOnBack(() => latest.current());
    showHint(null);
    element.current?.showModal();
    return () => {
      unregister();
      setTimeout(() => opener?.focus({ preventScroll: true }));
    };
  }, []);
  return html`
    <dialog ref=${element} aria-label=${title} onclose=${close}>
      <div class="title">
        <h2>${title}</h2>
        <button type="button" class="quiet" onClick=${close} aria-label=${t("close")}>✕</button>
      </div>
      ${children}
      <${Notices} />
    </dialog>
  `;
}
