// @ts-check
/**
 * Sends the outbox to the service, in order. A refused write stays in the outbox, with all that followed it in its
 * game.
 */

import { apiKey, newId, Problem, request } from "../lib/api.js";
import { roster } from "../lib/club.js";
import { connected, sleep } from "../lib/live.js";
import { Signal } from "../lib/signal.js";
import { resolveIdConflict } from "./create.js";
import { cacheConfirmed, evict, refreshGame } from "./game-cache.js";
import { enqueue, gameOf, isTap, outbox, remove, rewrite, waitingWrites } from "./outbox.js";
import { setOwnVersion } from "./taps.js";

/** @typedef {import("./outbox.js").Write} Write */

const RETRY_MS = 500;
const TIMEOUT_MS = [4000, 8000, 16_000]; // short for a connection that hangs, then longer for one that is only slow
const MAX_BATCH = 50;

/** The error code of the latest attempt, while it is being retried. */
export const syncError = new Signal(/** @type {string | null} */ (null));

let isFlushing = false;

async function flush() {
  if (isFlushing) return;
  isFlushing = true;
  let [batchSize, failures] = [MAX_BATCH, 0];
  try {
    while (apiKey.value && waitingWrites().length) {
      const batch = nextBatch(batchSize);
      const problem = await send(batch, TIMEOUT_MS[failures % TIMEOUT_MS.length]).catch((error) => error);
      if (problem && !(problem instanceof Problem)) throw problem;
      syncError.set(problem?.isRetryable ? problem.code : null);
      failures = problem?.isRetryable ? failures + 1 : 0;
      if (problem?.isRetryable) await sleep(RETRY_MS);
      else if (problem?.code === "unauthorized") continue;
      // Some of a refused batch may be stored already, or be acceptable. Halving it finds the one at fault.
      else if (problem && batch.length > 1) batchSize = Math.ceil(batch.length / 2);
      else if (problem) markRefused(batch[0], problem);
    }
  } finally {
    isFlushing = false;
    syncError.set(null);
  }
}

/** Returns the first waiting write, and those that continue directly from it. @param {number} batchSize */
function nextBatch(batchSize) {
  const [first, ...rest] = waitingWrites();
  const batch = [first];
  for (const write of rest.slice(0, batchSize - 1)) {
    const last = batch[batch.length - 1];
    if (!isTap(last) || !isTap(write) || write.path !== last.path) break;
    if (write.body.expected_version !== last.body.expected_version + last.body.events.length) break;
    batch.push(write);
  }
  return batch;
}

/** @type {(batch: Write[], timeout: number) => Promise<void>} */
async function send(batch, timeout) {
  const [first] = batch;
  if (first.path === "/players") {
    const player = await request("POST", first.path, first.body, { timeout });
    roster.set([...(roster.value ?? []).filter(({ id }) => id !== player.id), player]);
  } else if (first.path === "/games") {
    try {
      cacheConfirmed(await request("POST", first.path, first.body, { timeout }));
    } catch (problem) {
      if (problem instanceof Problem && problem.code === "id_reused") return resolveIdConflict(first);
      throw problem;
    }
  } else {
    const taps = batch.filter(isTap);
    const events = taps.flatMap((write) => write.body.events);
    cacheConfirmed(await request("POST", first.path, { ...first.body, events }, { timeout }), taps);
  }
  remove(batch);
}

/** @type {(write: Write, problem: Problem) => void} */
function markRefused(write, { code, detail, errors, hand }) {
  const game = gameOf(write);
  const version = isTap(write) ? write.body.expected_version : undefined;
  const refused = { id: newId(), code, detail, errors, hand, version };
  const affected = waitingWrites().filter((each) => (game ? gameOf(each) === game : each.slot === write.slot));
  // If the refused one is gone, another tab has dealt with it, and what waits now didn't follow from it.
  if (affected[0]?.slot === write.slot) rewrite(affected.map((each) => ({ ...each, refused })));
  if (game && version) setOwnVersion(game, version);
  if (game) refreshGame(game).catch(() => {});
}

/** Queues refused writes again as they were made. If their game has moved on, they are refused again. @param {Write[]} writes */
export function sendAgain(writes) {
  for (const write of writes) enqueue({ ...write, refused: undefined });
  remove(writes);
}

/** @param {Write[]} writes */
export function discard(writes) {
  for (const { path, body } of writes) if (path === "/games") evict(body.id);
  remove(writes);
}

// The next key may be another club's, so nothing is sent under it until a person says so.
apiKey.listen(() => {
  const refused = { id: newId(), code: "unauthorized", detail: undefined, errors: undefined };
  if (waitingWrites().length) rewrite(waitingWrites().map((write) => ({ ...write, refused })));
});
outbox.listen(flush);
connected.listen(flush);
apiKey.listen(flush);
flush();
