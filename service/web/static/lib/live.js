// @ts-check
/** Follows GET /live, and reconnects by itself. Its heartbeat is how the page knows that it is connected. */

import { abortRequests, apiKey, fetchResponse } from "./api.js";
import { Signal } from "./signal.js";

const ANSWER_MS = 4000;
const SILENCE_MS = 7000; // over two heartbeats
const RETRY_MS = 500;

/** @typedef {{ id: string, version: number, status: string }} Change */

/** The game that changed, or null when everything must be fetched again. */
export const changes = new Signal(/** @type {Change | null} */ (null));
export const connected = new Signal(true);

/** @type {(ms: number) => Promise<void>} */
export const sleep = (ms) => new Promise((resume) => setTimeout(resume, ms));

let disconnect = () => {};

/** Reads the stream until it ends, falls silent or is disconnected. */
async function readStream() {
  const abort = new AbortController();
  let isActive = true;
  let silence = setTimeout(() => abort.abort(), ANSWER_MS);
  disconnect = () => {
    isActive = false;
    abort.abort();
  };
  try {
    const { body } = await fetchResponse("GET", "/live", { signal: abort.signal });
    const reader = /** @type {ReadableStream<Uint8Array>} */ (body).getReader();
    const decoder = new TextDecoder();
    let unread = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(() => abort.abort(), SILENCE_MS);
      if (!connected.value) {
        abortRequests();
        connected.set(true);
      }
      const frames = (unread + decoder.decode(chunk.value, { stream: true })).split("\n\n");
      unread = frames.pop() ?? "";
      for (const frame of frames) {
        const [, kind, data] = frame.match(/^event: (.*)\ndata: (.*)$/) ?? [];
        if (kind === "game" || kind === "reset") changes.set(kind === "game" ? JSON.parse(data) : null);
      }
    }
  } catch {
    if (isActive) connected.set(false);
  } finally {
    clearTimeout(silence);
  }
}

async function stayConnected() {
  for (;;) {
    // A browser allows six connections to a server, so hidden tabs close theirs.
    const isActive = apiKey.value && !document.hidden;
    if (isActive) await readStream();
    await sleep(isActive ? RETRY_MS : 100);
  }
}

document.addEventListener("visibilitychange", () => document.hidden && disconnect());
addEventListener("offline", () => {
  connected.set(false);
  disconnect();
});
apiKey.listen(() => disconnect());
stayConnected();
