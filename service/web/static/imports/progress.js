// @ts-check

import { get } from "../lib/api.js";
import { number, t } from "../lib/i18n.js";
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.js";

const POLL_MS = 500;

/** Shows how far an import has come while the form around it is busy. @param {{ id: string }} props */
export function Progress({ id }) {
  const bar = useRef(/** @type {HTMLElement | null} */ (null));
  const [{ done, total }, setProgress] = useState(/** @type {Api["Progress"]} */ ({ done: null, total: null }));
  useEffect(() => {
    let timer = 0;
    async function poll() {
      const isBusy = bar.current?.closest("form[aria-busy=true]");
      const now = isBusy && (await get(`/imports/${id}/progress`).catch(() => null));
      if (!isBusy || now?.total) setProgress(now || { done: null, total: null });
      if (timer) timer = setTimeout(poll, POLL_MS);
    }
    timer = setTimeout(poll, POLL_MS);
    return () => {
      clearTimeout(timer);
      timer = 0;
    };
  }, [id]);
  const text = total ? t("import.progress", { done: number(done ?? 0), total: number(total) }) : t("import.working");
  return html`<label class="progress" ref=${bar}>${text}${total ? html`<progress key="known" max=${total} value=${done} />` : html`<progress key="unknown" />`}</label>`;
}
