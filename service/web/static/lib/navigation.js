// @ts-check
/** Where the reader is. Back closes a dialog, and comes back to a page as it was left. */

import { useLayoutEffect, useState } from "../vendor/htm-preact.js";
import { newId } from "./api.js";
import { Signal } from "./signal.js";

const SETTLING_MS = 3000;

/** What each visit to a page left behind, by the id in its history entry. @type {Map<string, Record<string, any>>} */
const visits = new Map();
/** How to close each open dialog, the topmost last. @type {(() => void)[]} */
const dialogs = [];
let isLeavingDialog = false;
let restoring = { top: 0, until: 0 };

function visit() {
  if (!history.state?.visit) history.replaceState({ visit: newId() }, "");
  const left = visits.get(history.state.visit) ?? {};
  visits.set(history.state.visit, left);
  return left;
}

export const place = new Signal(location.hash);

/** While any dialog is open, the history has one more entry, for Back to take. */
function reconcile() {
  if (isLeavingDialog || dialogs.length > 0 === Boolean(history.state?.dialog)) return;
  isLeavingDialog = dialogs.length === 0;
  if (isLeavingDialog) history.back();
  else history.pushState({ ...history.state, dialog: true }, "");
}

/** @param {() => void} close */
export function closeOnBack(close) {
  dialogs.push(close);
  setTimeout(reconcile);
  return () => {
    dialogs.splice(dialogs.indexOf(close), 1);
    setTimeout(reconcile);
  };
}

/**
 * State that is there again when the reader comes back to this page.
 * @template T
 * @param {string} name
 * @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function useRemembered(name, initial) {
  const [left] = useState(visit);
  const [value, setValue] = useState(/** @type {T} */ (left[name] ?? initial));
  useLayoutEffect(() => void Object.assign(left, { [name]: value }), [value]);
  return [value, setValue];
}

/** A list is read afresh, so its place can only be reached once it is long enough. */
function restoreScroll() {
  if (Date.now() > restoring.until) return;
  scrollTo(0, restoring.top);
  if (Math.abs(scrollY - restoring.top) < 2) restoring.until = 0;
}

function arrive() {
  const top = visit().top ?? 0;
  if (location.hash === place.value) return;
  place.set(location.hash);
  restoring = { top, until: Date.now() + SETTLING_MS };
  requestAnimationFrame(restoreScroll);
}

history.scrollRestoration = "manual";
addEventListener("scroll", () => Date.now() > restoring.until && Object.assign(visit(), { top: scrollY }));
addEventListener("hashchange", arrive);
addEventListener("popstate", () => {
  if (!isLeavingDialog && location.hash === place.value && !history.state?.dialog) dialogs[dialogs.length - 1]?.();
  isLeavingDialog = false;
  arrive();
  setTimeout(reconcile);
});
new ResizeObserver(restoreScroll).observe(document.body);
visit();
reconcile();
