// @ts-check
/**
 * A tap changes the draft, which is what is half entered, and may record events. Each is remembered with the draft
 * before and after it, so undo and redo go tap by tap, and a reload loses nothing.
 */

import { newId, now, Problem, request } from "../lib/api.js";
import { connected, pause } from "../lib/live.js";
import { stored } from "../lib/storage.js";
import { facts, shown } from "./game-cache.js";
import { after, UNDOS_KEPT } from "./optimistic.js";
import { add, eventsPath, gameOf, waiting } from "./outbox.js";

/**
 * @typedef {object} Tap
 * @property {Stamped[]} events
 * @property {object} before
 * @property {object} after
 * @property {string} [said] What it was, if its first event doesn't say.
 *
 * @typedef {{ draft: any, done: Tap[], undone: Tap[], undoneAt?: number }} Taps Latest first.
 */

const SAVING_MS = 4000;

/** @type {(id: string) => import("../lib/signal.js").Signal<Taps | null>} */
export const tapsOf = (id) => stored(`taps ${id}`);

/** @type {(id: string) => Taps} */
const read = (id) => tapsOf(id).value ?? { draft: {}, done: [], undone: [] };

/** @param {string} id */
const copy = (id) => /** @type {import("./optimistic.js").Copy} */ (shown(id));

/** @type {<E extends GameEvent>(event: E) => Stamped<E>} */
export const stamped = (event) => ({ id: newId(), at: now().toISOString(), ...event });

/**
 * @param {string} id The game's.
 * @param {{ events?: GameEvent[], draft?: object, said?: string, outcome?: Game }} tap
 */
export function tap(id, { events = [], draft = read(id).draft, said, outcome }) {
  const made = { events: events.map(stamped), before: read(id).draft, after: draft, said };
  send(id, made.events, outcome);
  tapsOf(id).set({ draft, done: [made, ...read(id).done].slice(0, UNDOS_KEPT), undone: [] });
}

/** What undo would take back: the last tap here, unless another device has recorded something since. @param {string} id */
export function lastTap(id) {
  const [{ draft, done }, { game, past }] = [read(id), copy(id)];
  if (done[0]?.events.length === 0) return done[0];
  const latest = game.next.find((offer) => offer.type === "undo")?.event;
  if (!latest) return null;
  const unknown = /** @type {Stamped} */ ({ id: latest });
  /** @type {Tap} */
  const elsewhere = { events: [past[0]?.entry.id === latest ? past[0].entry : unknown], before: draft, after: draft };
  return done.find(({ events }) => events[events.length - 1]?.id === latest) ?? elsewhere;
}

/** @param {string} id */
export const lastUndone = (id) => (read(id).undoneAt === copy(id).game.version ? read(id).undone[0] : undefined);

/** @type {(id: string, last: Tap) => Promise<void>} */
export async function undo(id, last) {
  const [top] = read(id).done; // if more is tapped in while the service is asked, that stays
  const earlier = lastUndone(id) ? read(id).undone : [];
  const undos = last.events.map((entry) => stamped({ type: "undo", event: entry.id })).reverse();
  send(id, undos, isForeseen(id, undos) ? undefined : await askOutcome(id, undos));
  const done = read(id).done.filter((each) => each !== last);
  const undone = last.events.every(canBeSentAgain) ? [last, ...earlier] : [];
  tapsOf(id).set({
    draft: read(id).done[0] === top ? last.before : read(id).draft,
    done,
    undone,
    undoneAt: copy(id).game.version,
  });
}

/** @type {(id: string, last: Tap) => Promise<void>} */
export async function redo(id, last) {
  const events = last.events.map((event) => ({ ...event, id: newId() }));
  send(id, events, isForeseen(id, events) ? undefined : await askOutcome(id, events));
  const { done, undone } = read(id);
  const taps = { done: [{ ...last, events }, ...done], undone: undone.slice(1) };
  tapsOf(id).set({ draft: last.after, ...taps, undoneAt: copy(id).game.version });
}

/**
 * The game as these events would leave it. For a correction, that takes the service.
 * @type {(id: string, events: Stamped[]) => Promise<Game>}
 */
export const outcomeOf = async (id, events) => foresee(id, events)?.game ?? askOutcome(id, events);

/** @type {(id: string, events: Stamped[]) => import("./optimistic.js").Copy | null} */
const foresee = (id, events) => events.reduce((laid, event) => laid && after(laid, event, facts()), shown(id));

/** @type {(id: string, events: Stamped[]) => boolean} */
const isForeseen = (id, events) => foresee(id, events) !== null;

/** @type {(id: string, events: Stamped[]) => Promise<Game>} */
async function askOutcome(id, events) {
  const expected_version = copy(id).game.version;
  const isSaving = () => waiting().some((write) => gameOf(write) === id);
  for (let waited = 0; connected.value && isSaving() && waited < SAVING_MS; waited += 100) await pause(100);
  if (!connected.value || isSaving()) throw new Problem({ code: "offline" });
  const outcome = await request("POST", `${eventsPath(id)}?dry_run=true`, { expected_version, events });
  if (copy(id).game.version !== expected_version) throw new Problem({ code: "not_latest" });
  return outcome;
}

/** @type {(id: string, events: Stamped[], outcome?: Game) => void} */
function send(id, events, outcome) {
  if (events.length) add(eventsPath(id), { expected_version: copy(id).game.version, events }, outcome);
}

/** The log shows a correction with what it replaced, which is not how one is sent. @param {Stamped} entry */
const canBeSentAgain = (entry) => Boolean(entry.type) && !("replaced" in entry || "previous" in entry);
