// @ts-check
/** The code that a device without a key shows, and its wait for a manager to type it. */

import { apiKey, request } from "../lib/api.js";
import { errorMessage } from "../lib/error-messages.js";
import { t } from "../lib/i18n.js";
import { sleep } from "../lib/live.js";
import { acceptClaim } from "../lib/pairing.js";
import { storedSignal } from "../lib/storage.js";
import { html, useEffect, useState } from "../vendor/htm-preact.js";

const ASK_MS = 1000;
const RETRY_MS = 3000;

/**
 * It is stored, so that a reload doesn't change the code that a manager is typing.
 * @type {import("../lib/signal.js").Signal<Api["Pairing"] | null>}
 */
const pairing = storedSignal("pairing");

apiKey.listen((secret) => secret && pairing.set(null));

/** Asks for the key once, and signs in if it has come. Returns the code to show, which is new if the last has lapsed. */
async function ask() {
  if (pairing.value) {
    const { code, secret } = pairing.value;
    try {
      const { key, for_members } = await request("POST", "/pairings/claim", { secret });
      if (key && !apiKey.value) acceptClaim(key, for_members);
      return code;
    } catch (/** @type {any} */ problem) {
      if (problem.isRetryable) throw problem;
      if (pairing.value?.secret === secret) pairing.set(null); // unless another tab has already started the next
    }
  }
  const started = pairing.value ?? (await request("POST", "/pairings", undefined));
  pairing.set(started);
  return started.code;
}

export function ShortCode() {
  const [{ code, error }, setShown] = useState(/** @type {{ code?: string, error?: string }} */ ({}));
  useEffect(() => {
    let isActive = true;
    (async () => {
      while (isActive) {
        try {
          if (!document.hidden) setShown({ code: await ask() });
          await sleep(ASK_MS);
        } catch (/** @type {any} */ problem) {
          setShown((old) => ({ code: pairing.value ? old.code : undefined, error: errorMessage(problem) }));
          await sleep(RETRY_MS);
        }
      }
    })();
    return () => {
      isActive = false;
    };
  }, []);
  return html`
    <p class="short-code" role="status" translate="no">${code ? `${code.slice(0, 4)} ${code.slice(4)}` : "···· ····"}</p>
    <p class="short-code-how">${t("short_code.how")}</p>
    ${error && html`<p class="warning outdated" role="alert">${error}</p>`}
  `;
}
