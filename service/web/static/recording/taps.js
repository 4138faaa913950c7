// @ts-check
/**
 * A tap changes the draft, which is what is half entered, and may record events. Each is remembered with the draft
 * before and after it, so undo and redo go tap by tap, and a reload loses nothing.
 */

import { newId, now, Problem, request } from "../lib/api.js";
import { connected, sleep } from "../lib/live.js";
import { storedSignal } from "../lib/storage.js";
import { forecastContext, optimisticGame } from "./game-cache.js";
import { applyEntry, MAX_UNDOS } from "./optimistic.js";
import { enqueue, eventsPath, gameOf, waitingWrites } from "./outbox.js";

/**
 * @typedef {object} Tap
 * @property {Stamped[]} events
 * @property {object} before
 * @property {object} after
 * @property {string} [said] Describes it for the undo message, if its events don't.
 * @property {{ name?: string }} [elsewhere] Marks an entry that wasn't tapped in here, with the name of its key.
 *
 * @typedef {{ draft: any, done: Tap[], undone: Tap[], undoneAt?: number, version?: number }} Taps
 *   The latest tap is first. `version` is the game's after this device's last entry.
 */

const SAVING_MS = 4000;

/** @type {(id: string) => import("../lib/signal.js").Signal<Taps | null>} */
export const tapsOf = (id) => storedSignal(`taps ${id}`);

/** @type {(id: string) => Taps} */
const historyOf = (id) => tapsOf(id).value ?? { draft: {}, done: [], undone: [] };

/** @param {string} id */
const currentGame = (id) => /** @type {import("./optimistic.js").CachedGame} */ (optimisticGame(id));

/** @type {<E extends GameEvent>(event: E) => Stamped<E>} */
export const stamped = (event) => ({ id: newId(), at: now().toISOString(), ...event });

/**
 * @param {string} id The game's.
 * @param {{ events?: GameEvent[], draft?: object, said?: string, outcome?: Game, undoesTo?: object }} tap
 *   With `undoesTo`, it completes the taps before it that recorded nothing. Undo takes them all back, to that draft.
 */
export function tap(id, { events = [], draft = historyOf(id).draft, said, outcome, undoesTo }) {
  const made = { events: events.map(stamped), before: undoesTo ?? historyOf(id).draft, after: draft, said };
  send(id, made.events, outcome);
  const earlier = [...historyOf(id).done];
  while (undoesTo && earlier[0]?.events.length === 0) earlier.shift();
  updateHistory(id, { draft, done: [made, ...earlier].slice(0, MAX_UNDOS), undone: [] });
}

/** @type {(id: string, changes: Partial<Taps>) => void} */
const updateHistory = (id, changes) => tapsOf(id).set({ ...historyOf(id), ...changes });

/** @type {(id: string, version: number) => void} */
export const setOwnVersion = (id, version) => updateHistory(id, { version });

/** Says whether the game's latest entry came from another device. @param {Game} game */
export const wasMovedElsewhere = ({ id, version }) => version > (historyOf(id).version ?? 1);

/**
 * Returns what undo would take back: the last tap here, unless another device has recorded something since.
 * @param {string} id
 */
export function lastTap(id) {
  const [{ draft, done }, { game, past }] = [historyOf(id), currentGame(id)];
  if (done[0]?.events.length === 0) return done[0];
  const latest = game.next.find((offer) => offer.type === "undo")?.event;
  if (!latest) return null;
  const { entry = /** @type {Stamped} */ ({ id: latest }), by = undefined } =
    past[0]?.entry.id === latest ? past[0] : {};
  /** @type {Tap} */
  const theirs = { events: [entry], before: draft, after: draft, elsewhere: { name: by } };
  const own = done.find(({ events }) => events[events.length - 1]?.id === latest);
  // An undo can't be undone, so of a tap that had some, only the entries after them can be taken back.
  const lastUndo = own?.events.map(({ type }) => type).lastIndexOf("undo") ?? -1;
  return own && lastUndo >= 0 ? { ...own, events: own.events.slice(lastUndo + 1), said: undefined } : (own ?? theirs);
}

/** @param {string} id */
export const lastUndone = (id) =>
  historyOf(id).undoneAt === currentGame(id).game.version ? historyOf(id).undone[0] : undefined;

/** @type {(id: string, last: Tap) => Promise<void>} */
export async function undo(id, last) {
  const [top] = historyOf(id).done; // if more is tapped in while the service is asked, that stays
  const earlier = lastUndone(id) ? historyOf(id).undone : [];
  const undos = last.events.map((entry) => stamped({ type: "undo", event: entry.id })).reverse();
  send(id, undos, isPredictable(id, undos) ? undefined : await fetchOutcome(id, undos));
  const done = historyOf(id).done.filter((each) => each !== last && !each.events.includes(last.events[0]));
  const undone = last.events.every(canBeSentAgain) ? [last, ...earlier] : [];
  updateHistory(id, {
    draft: historyOf(id).done[0] === top ? last.before : historyOf(id).draft,
    done,
    undone,
    undoneAt: currentGame(id).game.version,
  });
}

/** @type {(id: string, last: Tap) => Promise<void>} */
export async function redo(id, last) {
  const events = last.events.map((event) => ({ ...event, id: newId() }));
  send(id, events, isPredictable(id, events) ? undefined : await fetchOutcome(id, events));
  const { done, undone } = historyOf(id);
  const taps = { done: [{ ...last, events, elsewhere: undefined }, ...done], undone: undone.slice(1) };
  updateHistory(id, { draft: last.after, ...taps, undoneAt: currentGame(id).game.version });
}

/**
 * Returns the game as these events would leave it. For a correction, it asks the service.
 * @type {(id: string, events: Stamped[]) => Promise<Game>}
 */
export const outcomeOf = async (id, events) => predict(id, events)?.game ?? fetchOutcome(id, events);

/** @type {(id: string, events: Stamped[]) => import("./optimistic.js").CachedGame | null} */
const predict = (id, events) =>
  events.reduce((cached, event) => cached && applyEntry(cached, event, forecastContext()), optimisticGame(id));

/** @type {(id: string, events: Stamped[]) => boolean} */
const isPredictable = (id, events) => predict(id, events) !== null;

/**
 * Asks the service what these events would do, once it has all that is waiting here.
 * @type {(id: string, events: Stamped[]) => Promise<Game>}
 */
export async function fetchOutcome(id, events) {
  const expected_version = currentGame(id).game.version;
  const isSaving = () => waitingWrites().some((write) => gameOf(write) === id);
  for (let waited = 0; connected.value && isSaving() && waited < SAVING_MS; waited += 100) await sleep(100);
  if (!connected.value || isSaving()) throw new Problem({ code: "offline" });
  const outcome = await request("POST", eventsPath(id), { expected_version, events }, { query: { dry_run: true } });
  if (currentGame(id).game.version !== expected_version) throw new Problem({ code: "not_latest" });
  return outcome;
}

/** @type {(id: string, events: Stamped[], outcome?: Game) => void} */
function send(id, events, outcome) {
  if (!events.length) return;
  const { version } = currentGame(id).game;
  enqueue({ path: eventsPath(id), body: { expected_version: version, events }, outcome });
  setOwnVersion(id, version + events.length);
}

/**
 * Says whether an entry can be redone. The log shows a correction with what it replaced, which is not how one is sent.
 * @param {Stamped} entry
 */
const canBeSentAgain = (entry) => Boolean(entry.type) && !("replaced" in entry || "previous" in entry);
