// @ts-check
/** What a browser grants only over HTTPS: loading without a connection, and a screen that stays on. */

import { useEffect } from "../vendor/htm-preact.js";

export function registerServiceWorker() {
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("/sw.js").catch(() => {});
}

/**
 * When to ask for the lock again. A browser releases it whenever the page is hidden, and WebKit grants it only just
 * after a tap or a key. iOS may send no click for a tap that is on no control, as on the board.
 */
const CHANCES = ["visibilitychange", "touchend", "click", "keydown"];

export function useWakeLock() {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    /** @type {Promise<WakeLockSentinel | undefined>} */
    let held = Promise.resolve(undefined);
    const request = () => navigator.wakeLock.request("screen").catch(() => undefined);
    // Each request waits for the one before it, so that there is never a second lock to release.
    function hold() {
      held = held.then((lock) => (document.hidden || (lock && !lock.released) ? lock : request()));
    }
    hold();
    for (const type of CHANCES) addEventListener(type, hold, true);
    return () => {
      for (const type of CHANCES) removeEventListener(type, hold, true);
      held.then((lock) => lock?.release());
    };
  }, []);
}
