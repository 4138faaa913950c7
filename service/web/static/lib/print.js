// @ts-check
/**
 * Prints a page. It is laid in this document, where only a printer sees it: a new window may be blocked, and phones
 * don't reliably print a frame.
 */

import { useEffect } from "../vendor/htm-preact.js";

const printout = Object.assign(document.createElement("div"), { className: "printout" });
const shadow = printout.attachShadow({ mode: "open" });

/** @type {(body: HTMLElement, rules: string, language: string) => void} */
function print(body, rules, language) {
  // The policy allows an inline style sheet only if it is empty, so the rules go in one step later.
  const style = document.createElement("style");
  printout.lang = language;
  shadow.textContent = "";
  shadow.append(style, body);
  document.body.before(printout);
  style.sheet?.insertRule(`@media print { ${rules} }`);
  // WebKit holds `print()` back until every request has ended, which the live feed never does. The command doesn't wait,
  // but Firefox lacks it, and an app that wraps WebKit may have put its own `print` in place of both.
  if (!(String(window.print).includes("[native code]") && document.execCommand("print"))) window.print();
}

/** Returns a function that prints a body with its CSS rules. The printout lasts as long as the component. */
export function usePrint() {
  // It outlasts `afterprint`, because a phone lays it out again whenever the paper is changed in the dialog.
  useEffect(() => () => printout.remove(), []);
  return print;
}
