// @ts-check

import { getFile } from "../lib/api.js";
import { usePrint } from "../lib/print.js";
import { useFetch } from "../lib/use-fetch.js";
import { Button } from "../ui/controls.js";
import { html } from "../vendor/htm-preact.js";

/** @typedef {import("./downloads.js").FilePath} FilePath */

/**
 * Shows a button that prints a page that the service made. The page is fetched ahead whenever `table` changes, since
 * Safari prints unasked only during a tap.
 * @param {{ path: FilePath, query: Query<"GET", FilePath>, table: unknown, children?: unknown }} props
 */
export function PrintButton({ path, query, table, children }) {
  const load = async () => (await getFile(path, { ...query, format: "html" })).text();
  const { value, problem } = useFetch(load, [JSON.stringify([path, query, table])]);
  const print = usePrint();
  /** @param {string} source */
  function printPage(source) {
    const [before, rules, after] = source.split(/<\/?style>/);
    const page = new DOMParser().parseFromString(before + after, "text/html");
    print(page.body, rules, page.documentElement.lang);
  }
  return html`<${Button} onPress=${async () => printPage(value && !problem ? value : await load())}>${children}<//>`;
}
