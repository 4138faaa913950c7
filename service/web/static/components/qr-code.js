// @ts-check

import { request } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { useFetch } from "../lib/use-fetch.js";
import { Loading } from "../ui/notices.js";
import { html } from "../vendor/htm-preact.js";

/** Says whether an address works only on the computer that serves it. @param {string} url */
export const isLocal = (url) => /\/\/(localhost|127\.|\[::1\])/.test(url);

/**
 * Shows a link as a QR code and as text, with `localWarning` if it works only on this computer.
 * @param {{ url: string, localWarning: string }} props
 */
export function QrCode({ url, localWarning }) {
  const { value, problem } = useFetch(() => request("POST", "/qr", { text: url }), [url]);
  return html`
    <div class="qr">${value ? html`<img src=${value.image} alt=${t("devices.qr")} />` : html`<${Loading} problem=${problem} />`}</div>
    <code>${url}</code>
    ${isLocal(url) && html`<p class="warning">${localWarning}</p>`}
  `;
}
