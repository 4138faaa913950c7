// @ts-check

import { request, withQuery } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { Key } from "../ui/controls.js";
import { html } from "../vendor/htm-preact.js";

/** A table's files. @param {{ path: string, query?: import("../lib/api.js").Query, name: string, children?: unknown }} props */
export function Downloads({ path, query, name, children }) {
  /** @param {string} format */
  async function download(format) {
    const file = await request("GET", withQuery(path, { ...query, format }), undefined, { as: "blob" });
    Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(file),
      download: `${name}.${format}`,
    }).click();
  }
  const keys = ["xlsx", "csv", "html"].map(
    (format) => html`<${Key} press=${() => download(format)}>${t(`export.${format}`)}<//>`,
  );
  return html`<div class="row">${keys}${children}</div>`;
}
