// @ts-check
/**
 * Prints a page that the service made. It is laid in this document, where only a printer sees it: a new window may be
 * blocked, and phones don't reliably print a frame.
 */

import { getFile } from "../lib/api.js";
import { useFetch } from "../lib/use-fetch.js";
import { Button } from "../ui/controls.js";
import { html, useEffect } from "../vendor/htm-preact.js";

/** @typedef {import("./downloads.js").FilePath} FilePath */

const printout = Object.assign(document.createElement("div"), { className: "printout" });
const shadow = printout.attachShadow({ mode: "open" });

/** @param {string} source */
function printPage(source) {
  // The policy allows an inline style sheet only if it is empty, so the rules go in one step later.
  const [before, rules, after] = source.split(/<\/?style>/);
  const page = new DOMParser().parseFromString(before + after, "text/html");
  const style = document.createElement("style");
  printout.lang = page.documentElement.lang;
  shadow.textContent = "";
  shadow.append(style, page.body);
  document.body.before(printout);
  style.sheet?.insertRule(`@media print { ${rules} }`);
  // WebKit holds `print()` back until every request has ended, which the live feed never does. The command doesn't wait,
  // but Firefox lacks it, and an app that wraps WebKit may have put its own `print` in place of both.
  if (!(String(window.print).includes("[native code]") && document.execCommand("print"))) window.print();
}

/**
 * Shows a button that opens the print dialog. The page is fetched ahead whenever `table` changes, since Safari prints
 * unasked only during a tap.
 * @param {{ path: FilePath, query: Query<"GET", FilePath>, table: unknown, children?: unknown }} props
 */
export function PrintButton({ path, query, table, children }) {
  const load = async () => (await getFile(path, { ...query, format: "html" })).text();
  const { value, problem } = useFetch(load, [JSON.stringify([path, query, table])]);
  // It outlasts `afterprint`, because a phone lays it out again whenever the paper is changed in the dialog.
  useEffect(() => () => printout.remove(), []);
  return html`<${Button} onPress=${async () => printPage(value && !problem ? value : await load())}>${children}<//>`;
}
