// @ts-check

import { request, withQuery } from "../lib/api.js";
import { saveClub, session } from "../lib/club.js";
import { number, language as own, t } from "../lib/i18n.js";
import { useSignal } from "../lib/signal.js";
import { useFetch } from "../lib/use-fetch.js";
import { Button } from "../ui/controls.js";
import { CopyButton } from "../ui/copy-button.js";
import { html } from "../vendor/htm-preact.js";

/** @typedef {import("../lib/api.js").Query} Query */

const TIMEOUT_MS = 120_000;

/** @type {(path: string, query: Query, name: string) => Promise<void>} */
export async function download(path, query, name) {
  // Where the comma marks decimals, spreadsheets expect semicolons.
  const separator = number(0.5).includes(",") && "semicolon";
  const file = await request("GET", withQuery(path, { ...query, separator }), undefined, {
    as: "blob",
    timeout: TIMEOUT_MS,
  });
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: `${name}.${query.format}`,
  }).click();
}

/**
 * Shows buttons that download a table, or copy it as a chat message. The message is fetched ahead whenever `table`
 * changes, since a browser copies only during a tap.
 * @param {{ path: string, query?: Query, name: string, table: unknown, children?: unknown }} props
 */
export function Downloads({ path, query, name, table, children }) {
  const { club, me } = /** @type {import("../lib/club.js").Session} */ (useSignal(session));
  const { language } = club;
  const address = withQuery(path, { ...query, language, format: "text" });
  const message = useFetch(
    () => request("GET", address, undefined, { as: "text" }),
    [address, JSON.stringify(table)],
  ).value;
  const buttons = ["xlsx", "csv", "html"].map(
    (format) =>
      html`<${Button} onPress=${() => download(path, { ...query, language, format }, name)}>${t(`export.${format}`)}<//>`,
  );
  return html`<div class="row"><${CopyButton} text=${message}>${t("export.text")}<//>${buttons}${children}
    ${me.role === "manager" && language !== own && html`<${Button} class="add" onPress=${() => saveClub({ language: own })}>${t("export.in_own")}<//>`}</div>`;
}
