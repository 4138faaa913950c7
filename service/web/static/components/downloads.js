// @ts-check

import { getFile } from "../lib/api.js";
import { currentSession, saveClub, session } from "../lib/club.js";
import { number, language as own, t } from "../lib/i18n.js";
import { useSignal } from "../lib/signal.js";
import { useFetch } from "../lib/use-fetch.js";
import { Button } from "../ui/controls.js";
import { CopyButton } from "../ui/copy-button.js";
import { html } from "../vendor/htm-preact.js";
import { PrintButton } from "./print-button.js";

/** @typedef {`/nights/${string}/standings` | "/standings" | `/competitions/${string}/standings` | `/competitions/${string}/matches` | `/games/${string}/report` | `/players/${string}/summary` | "/ratings" | "/results"} FilePath */

const TIMEOUT_MS = 120_000;

/** @type {(path: FilePath, query: Query<"GET", FilePath>, name: string) => Promise<void>} */
export async function download(path, query, name) {
  // Where the comma marks decimals, spreadsheets expect semicolons.
  const separator = query.format === "csv" && number(0.5).includes(",") && "semicolon";
  saveAs(await getFile(path, { ...query, separator }, { timeout: TIMEOUT_MS }), `${name}.${query.format}`);
}

/** @type {(file: Blob, name: string) => void} */
export function saveAs(file, name) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
}

/** Returns the language of whatever goes out to the members. */
export const useClubLanguage = () => /** @type {typeof own} */ (useSignal(session)?.club.language);

/**
 * Shows a button that copies a chat message. The message is fetched ahead whenever `table` changes, since a browser
 * copies only during a tap.
 * @param {{ path: FilePath, query: Query<"GET", FilePath>, table: unknown }} props
 */
export function CopyForChat({ path, query, table }) {
  const load = async () => (await getFile(path, { ...query, format: "text" })).text();
  const message = useFetch(load, [JSON.stringify([path, query, table])]).value;
  return html`<${CopyButton} text=${message}>${t("export.text")}<//>`;
}

/**
 * Shows buttons that download a table, print it, or copy it as a chat message.
 * @param {{ path: FilePath, query?: Query<"GET", FilePath>, name: string, table: unknown, children?: unknown }} props
 */
export function Downloads({ path, query, name, table, children }) {
  const [{ me }, language] = [currentSession(), useClubLanguage()];
  const buttons = /** @type {const} */ (["xlsx", "csv"]).map(
    (format) =>
      html`<${Button} onPress=${() => download(path, { ...query, language, format }, name)}>${t(`export.${format}`)}<//>`,
  );
  return html`<div class="row"><${CopyForChat} path=${path} query=${{ ...query, language }} table=${table} />${buttons}
    <${PrintButton} path=${path} query=${{ ...query, language }} table=${table}>${t("export.html")}<//>${children}
    ${me.role === "manager" && language !== own && html`<${Button} class="add" onPress=${() => saveClub({ language: own })}>${t("export.in_own")}<//>`}</div>`;
}
