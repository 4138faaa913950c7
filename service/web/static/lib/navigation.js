// @ts-check
/** The current route and the browser's history. Back closes a dialog, and returns to a page as it was left. */

import { useLayoutEffect, useState } from "../vendor/htm-preact.js";
import { newId } from "./api.js";
import { Signal } from "./signal.js";

const RESTORE_SCROLL_MS = 3000;

/** The saved state of each visit to a page, by the id in its history entry. @type {Map<string, Record<string, any>>} */
const visits = new Map();
/** How to close each open dialog, the topmost last. @type {(() => void)[]} */
const dialogs = [];
let isLeavingDialog = false;
let restoring = { top: 0, until: 0 };

function visitState() {
  if (!history.state?.visit) history.replaceState({ visit: newId() }, "");
  const saved = visits.get(history.state.visit) ?? {};
  visits.set(history.state.visit, saved);
  return saved;
}

export const route = new Signal(location.hash);

/** Keeps one extra history entry while any dialog is open, for Back to remove. */
function syncDialogHistory() {
  if (isLeavingDialog || dialogs.length > 0 === Boolean(history.state?.dialog)) return;
  isLeavingDialog = dialogs.length === 0;
  if (isLeavingDialog) history.back();
  else history.pushState({ ...history.state, dialog: true }, "");
}

/** @param {() => void} close */
export function closeOnBack(close) {
  dialogs.push(close);
  setTimeout(syncDialogHistory);
  return () => {
    dialogs.splice(dialogs.indexOf(close), 1);
    setTimeout(syncDialogHistory);
  };
}

/**
 * Works like `useState`, but restores the value when the user comes back to this page.
 * @template T
 * @param {string} name
 * @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function useHistoryState(name, initial) {
  const [saved] = useState(visitState);
  const [value, setValue] = useState(/** @type {T} */ (saved[name] ?? initial));
  useLayoutEffect(() => void Object.assign(saved, { [name]: value }), [value]);
  return [value, setValue];
}

/** Scrolls to the saved position. It is retried as the page grows, since its lists are fetched again. */
function restoreScroll() {
  if (Date.now() > restoring.until) return;
  scrollTo(0, restoring.top);
  if (Math.abs(scrollY - restoring.top) < 2) restoring.until = 0;
}

function onNavigate() {
  const top = visitState().top ?? 0;
  if (location.hash === route.value) return;
  route.set(location.hash);
  restoring = { top, until: Date.now() + RESTORE_SCROLL_MS };
  requestAnimationFrame(restoreScroll);
}

history.scrollRestoration = "manual";
addEventListener("scroll", () => Date.now() > restoring.until && Object.assign(visitState(), { top: scrollY }));
addEventListener("hashchange", onNavigate);
addEventListener("popstate", () => {
  if (!isLeavingDialog && location.hash === route.value && !history.state?.dialog) dialogs[dialogs.length - 1]?.();
  isLeavingDialog = false;
  onNavigate();
  setTimeout(syncDialogHistory);
});
new ResizeObserver(restoreScroll).observe(document.body);
visitState();
syncDialogHistory();
