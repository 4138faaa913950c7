/** Follows GET /live, and reconnects by itself. */

import { key, open } from "./api.js";
import { Signal } from "./signal.js";

const SILENCE_MS = 25_000;
const RETRY_MS = 1000;

/** A game's `{id, version}`, or null for "read everything again". */
export const changes = new Signal(null);
export const connected = new Signal(true);

let abort = new AbortController();

async function follow() {
  abort = new AbortController();
  let silence = setTimeout(() => abort.abort(), SILENCE_MS);
  try {
    const reader = (await open("GET", "/live", undefined, abort.signal)).body.getReader();
    const decoder = new TextDecoder();
    connected.set(true);
    let unread = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(() => abort.abort(), SILENCE_MS);
      const frames = (unread + decoder.decode(chunk.value, { stream: true })).split("\n\n");
      unread = frames.pop();
      for (const frame of frames) {
        const [, kind, data] = frame.match(/^event: (.*)\ndata: (.*)$/) ?? [];
        if (kind === "game" || kind === "reset") changes.set(kind === "game" ? JSON.parse(data) : null);
      }
    }
  } finally {
    clearTimeout(silence);
  }
}

async function keepFollowing() {
  for (;;) {
    // A browser allows six connections to a server, so hidden tabs let go of theirs.
    const wanted = key.value && !document.hidden;
    if (wanted) await follow().catch((error) => error.name === "AbortError" || connected.set(false));
    await new Promise((resume) => setTimeout(resume, wanted ? RETRY_MS : 100));
  }
}

document.addEventListener("visibilitychange", () => document.hidden && abort.abort());
key.listen(() => abort.abort());
keepFollowing();
