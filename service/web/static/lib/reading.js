import { useEffect, useState } from "../vendor/htm-preact.js";
import { changes } from "./live.js";

const RETRY_MS = 1500;

export const anyGame = () => true;

/**
 * Reads something, and reads it again when the live feed says that it may have changed.
 * `concerns` picks the game changes that matter; a reset always does.
 */
export function useRead(read, inputs, concerns = () => false) {
  const [state, setState] = useState({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let [active, reading, again, retry] = [true, false, false, undefined];
    async function refresh() {
      again = reading;
      if (reading || !active) return;
      reading = true;
      clearTimeout(retry);
      try {
        const value = await read();
        if (active) setState({ value });
      } catch (problem) {
        if (active) setState((before) => (problem.isPassing ? { value: before.value, problem } : { problem }));
        if (problem.isPassing) retry = setTimeout(refresh, RETRY_MS);
      }
      reading = false;
      if (again) refresh();
    }
    refresh();
    const stop = changes.listen((change) => (!change || concerns(change)) && refresh());
    return () => {
      active = false;
      stop();
    };
  }, [...inputs, round]);
  return { ...state, refresh: () => setRound((count) => count + 1) };
}
