// @ts-check
/** What a browser grants only over HTTPS: loading without a connection, and a screen that stays on. */

import { useEffect } from "../vendor/htm-preact.js";

export function registerServiceWorker() {
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("/sw.js").catch(() => {});
}

export function useWakeLock() {
  useEffect(() => {
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    let held;
    // The browser releases the lock whenever the page is hidden.
    function hold() {
      if ("wakeLock" in navigator && !document.hidden)
        held = navigator.wakeLock.request("screen").catch(() => undefined);
    }
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      held?.then((lock) => lock?.release());
    };
  }, []);
}
