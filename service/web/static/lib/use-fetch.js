// @ts-check

import { useEffect, useMemo, useState } from "../vendor/htm-preact.js";
import { changes, connected } from "./live.js";

const RETRY_MS = 1500;

export const anyGame = () => true;

/** Passes over the moves of a game that is known to be in play, since they change no result. */
export function resultChanges() {
  const inPlay = new Set();
  return (/** @type {import("./live.js").Change} */ { id, status }) => {
    const wasInPlay = inPlay.delete(id);
    if (status === "playing") inPlay.add(id);
    return !(wasInPlay && status === "playing");
  };
}

/**
 * Reads something, and reads it again when the live feed says that it may have changed. What was read for other
 * `inputs` is never given. While the service can't be reached, the last value stays, beside the `problem`.
 * @template T
 * @param {() => Promise<T>} read
 * @param {unknown[]} inputs
 * @param {(change: import("./live.js").Change) => boolean} [concerns] Picks the games that matter.
 * @returns {{ value?: T, problem?: import("./api.js").Problem, refresh: () => void }}
 */
export function useRead(read, inputs, concerns = () => false) {
  const subject = useMemo(() => ({ read, refresh() {} }), inputs);
  subject.read = read;
  const [state, setState] = useState(/** @type {{ subject?: object, value?: T, problem?: any }} */ ({}));
  useEffect(() => {
    let [isWanted, isReading, isAskedAgain, retry] = [true, false, false, 0];
    subject.refresh = async () => {
      isAskedAgain = isReading;
      if (isReading || !isWanted) return;
      isReading = true;
      clearTimeout(retry);
      try {
        const value = await subject.read();
        if (isWanted) setState({ subject, value });
      } catch (/** @type {any} */ problem) {
        const keeps = (/** @type {typeof state} */ old) => problem.isPassing && old.subject === subject;
        if (isWanted) setState((old) => ({ subject, problem, value: keeps(old) ? old.value : undefined }));
        if (problem.isPassing) retry = setTimeout(subject.refresh, connected.value ? RETRY_MS : 4 * RETRY_MS);
      }
      isReading = false;
      if (isAskedAgain) subject.refresh();
    };
    subject.refresh();
    const stop = changes.listen((change) => (!change || concerns(change)) && subject.refresh());
    return () => {
      isWanted = false;
      stop();
    };
  }, [subject]);
  const { value, problem } = state.subject === subject ? state : /** @type {typeof state} */ ({});
  return { value, problem, refresh: () => subject.refresh() };
}
