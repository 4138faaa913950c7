// @ts-check

import { useEffect, useMemo, useState } from "../vendor/htm-preact.js";
import { changes, connected } from "./live.js";

const RETRY_MS = 1500;

export const anyGame = () => true;

/** Returns a filter that skips the moves of a game already known to be in play, since they change no result. */
export function resultChanges() {
  const inPlay = new Set();
  return (/** @type {import("./live.js").Change} */ { id, status }) => {
    const wasInPlay = inPlay.delete(id);
    if (status === "playing") inPlay.add(id);
    return !(wasInPlay && status === "playing");
  };
}

/**
 * Calls `load`, and again whenever the live feed says that its result may have changed. A value loaded for other
 * `inputs` is never returned. While the service can't be reached, the last value stays, beside the `problem`.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs
 * @param {(change: import("./live.js").Change) => boolean} [isRelevant] Picks the changes that call for a refetch.
 * @returns {{ value?: T, problem?: import("./api.js").Problem, refresh: () => void }}
 */
export function useFetch(load, inputs, isRelevant = () => false) {
  const task = useMemo(() => ({ load, refresh() {} }), inputs);
  task.load = load;
  const [state, setState] = useState(/** @type {{ task?: object, value?: T, problem?: any }} */ ({}));
  useEffect(() => {
    let [isActive, isFetching, isQueued, retry] = [true, false, false, 0];
    task.refresh = async () => {
      isQueued = isFetching;
      if (isFetching || !isActive) return;
      isFetching = true;
      clearTimeout(retry);
      try {
        const value = await task.load();
        if (isActive) setState({ task, value });
      } catch (/** @type {any} */ problem) {
        const keeps = (/** @type {typeof state} */ old) => problem.isRetryable && old.task === task;
        if (isActive) setState((old) => ({ task, problem, value: keeps(old) ? old.value : undefined }));
        if (problem.isRetryable) retry = setTimeout(task.refresh, connected.value ? RETRY_MS : 4 * RETRY_MS);
      }
      isFetching = false;
      if (isQueued) task.refresh();
    };
    task.refresh();
    const stop = changes.listen((change) => (!change || isRelevant(change)) && task.refresh());
    return () => {
      isActive = false;
      stop();
    };
  }, [task]);
  const { value, problem } = state.task === task ? state : /** @type {typeof state} */ ({});
  return { value, problem, refresh: () => task.refresh() };
}
