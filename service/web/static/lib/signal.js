// @ts-check

import { useLayoutEffect, useState } from "../vendor/htm-preact.js";

/**
 * An observable value.
 * @template T
 */
export class Signal {
  /** @param {T} value */
  constructor(value) {
    this.value = value;
    /** @type {Set<(value: T) => void>} */
    this.listeners = new Set();
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    for (const listener of [...this.listeners]) listener(value);
  }

  /** @param {(value: T) => unknown} listener */
  listen(listener) {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}

/**
 * @template T
 * @param {Signal<T>} signal
 */
export function useSignal(signal) {
  const [, setValue] = useState(signal.value);
  useLayoutEffect(() => {
    setValue(signal.value);
    return signal.listen(setValue);
  }, [signal]);
  return signal.value;
}
