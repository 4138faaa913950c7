// @ts-check
/** Signals that are saved in localStorage and shared between tabs. Losing one loses no recorded entry. */

import { Signal } from "./signal.js";

/** @type {Map<string, Signal<any>>} */
const signals = new Map();
let isFromOtherTab = false;

/** @param {string} name */
const read = (name) => JSON.parse(localStorage.getItem(name) ?? "null");

/**
 * @template T
 * @param {string} name
 * @returns {Signal<T | null>}
 */
export function storedSignal(name) {
  const known = signals.get(name);
  if (known) return known;
  const signal = new Signal(read(name));
  signal.listen((value) => {
    if (isFromOtherTab) {
      isFromOtherTab = false;
      return;
    }
    localStorage.removeItem(name); // so that a full device is left with no value, rather than an old one
    try {
      if (value !== null) localStorage.setItem(name, JSON.stringify(value));
    } catch {
      // It still holds until the next reload.
    }
  });
  signals.set(name, signal);
  return signal;
}

addEventListener("storage", ({ key, newValue }) => {
  const signal = signals.get(key ?? "");
  if (!signal || newValue === null) return;
  isFromOtherTab = true;
  signal.set(read(key ?? ""));
});
