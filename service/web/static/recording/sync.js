// @ts-check
/** Takes the outbox to the service, in order. What the service refuses is kept, with all that followed it. */

import { key, newId, Problem, request } from "../lib/api.js";
import { roster } from "../lib/club.js";
import { connected, pause } from "../lib/live.js";
import { Signal } from "../lib/signal.js";
import { yieldId } from "./create.js";
import { catchUp, confirm, forget, shown } from "./game-cache.js";
import { add, gameOf, outbox, remove, rewrite, waiting } from "./outbox.js";

/** @typedef {import("./outbox.js").Write} Write */

const RETRY_MS = 500;
const PATIENCE_MS = [4000, 8000, 16_000]; // short for a link that hangs, then longer for one that is only slow
const WRITES_AT_ONCE = 50;

/** The code of what held up the latest attempt. */
export const stalled = new Signal(/** @type {string | null} */ (null));

let isDelivering = false;

async function deliver() {
  if (isDelivering) return;
  isDelivering = true;
  let [most, failures] = [WRITES_AT_ONCE, 0];
  try {
    while (key.value && waiting().length) {
      const batch = nextBatch(most);
      const problem = await send(batch, PATIENCE_MS[failures % PATIENCE_MS.length]).catch((error) => error);
      if (problem && !(problem instanceof Problem)) throw problem;
      stalled.set(problem?.isPassing ? problem.code : null);
      failures = problem?.isPassing ? failures + 1 : 0;
      if (problem?.isPassing) await pause(RETRY_MS);
      else if (problem?.code === "unauthorized") continue;
      // Some of a refused batch may be stored already, or be acceptable. Halving it finds the one at fault.
      else if (problem && batch.length > 1) most = Math.ceil(batch.length / 2);
      else if (problem) keep(batch[0], problem);
    }
  } finally {
    isDelivering = false;
    stalled.set(null);
  }
}

/** The first write, and those that carry straight on from it. @param {number} most */
function nextBatch(most) {
  const [first, ...rest] = waiting();
  const batch = [first];
  for (const write of rest.slice(0, most - 1)) {
    const { expected_version, events } = batch[batch.length - 1].body;
    if (!events || write.path !== first.path || write.body.expected_version !== expected_version + events.length) break;
    batch.push(write);
  }
  return batch;
}

/** @type {(batch: Write[], patience: number) => Promise<void>} */
async function send(batch, patience) {
  const [{ path, body }] = batch;
  const together = body.events ? { ...body, events: batch.flatMap((write) => write.body.events) } : body;
  try {
    const reply = await request("POST", path, together, { patience });
    if (path === "/players") roster.set([...(roster.value ?? []).filter(({ id }) => id !== reply.id), reply]);
    else confirm(reply, body.events ? batch : []);
    remove(batch);
  } catch (/** @type {any} */ problem) {
    if (path !== "/games" || problem.code !== "id_reused") throw problem;
    await yieldId(batch[0]);
  }
}

/** @type {(write: Write, problem: Problem) => void} */
function keep(write, { code, detail, errors }) {
  const game = gameOf(write);
  const refused = { id: newId(), code, detail, errors };
  const affected = waiting().filter((each) => (game ? gameOf(each) === game : each.slot === write.slot));
  // If the refused one is gone, another tab has dealt with it, and what waits now didn't follow from it.
  if (affected[0]?.slot === write.slot) rewrite(affected.map((each) => ({ ...each, refused })));
  if (game) catchUp(game).catch(() => {});
}

/** Sends kept writes again, as the next thing to happen in their game as it now stands. @param {Write[]} writes */
export function sendAgain(writes) {
  const [first] = writes;
  const isOvertaken = first.body.events && first.refused?.code !== "unauthorized";
  let version = shown(gameOf(first) ?? "")?.game.version ?? first.body.expected_version;
  for (const { path, body, outcome } of writes) {
    if (isOvertaken) add(path, { ...body, expected_version: version });
    else add(path, body, outcome);
    version += body.events?.length;
  }
  remove(writes);
}

/** @param {Write[]} writes */
export function discard(writes) {
  for (const { path, body } of writes) if (path === "/games") forget(body.id);
  remove(writes);
}

// The next key may be another club's, so nothing is sent under it until a person says so.
key.listen(() => {
  const refused = { id: newId(), code: "unauthorized", detail: undefined, errors: undefined };
  if (waiting().length) rewrite(waiting().map((write) => ({ ...write, refused })));
});
outbox.listen(deliver);
connected.listen(deliver);
key.listen(deliver);
deliver();
