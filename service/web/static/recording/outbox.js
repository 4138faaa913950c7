// @ts-check
/**
 * Every write waits here, in localStorage, until the service has stored it or a person has discarded it. Each carries
 * ids of our own choosing, so it can be sent any number of times, by any tab, and is stored once.
 *
 * A slot `outbox <order> <id>` that holds `{path, body}` is a released format: devices still have such slots.
 */

import { newId, Problem } from "../lib/api.js";
import { Signal } from "../lib/signal.js";

/**
 * @typedef {object} Write A new player, a new game, or the events of one tap.
 * @property {string} slot
 * @property {string} path
 * @property {any} body
 * @property {Game} [outcome] What the service said that a correction would do.
 * @property {Refusal} [refused] Why it is no longer sent. It shares this with the writes that followed it.
 *
 * @typedef {Pick<Problem, "code" | "detail" | "errors"> & { id: string }} Refusal
 */

const PREFIX = "outbox ";

/** @returns {Write[]} */
function load() {
  const slots = Object.keys(localStorage).filter((slot) => slot.startsWith(PREFIX));
  return slots.sort().map((slot) => ({ slot, ...JSON.parse(localStorage.getItem(slot) ?? "{}") }));
}

/** Oldest first. */
export const outbox = new Signal(load());

addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && outbox.set(load()));

export const waitingWrites = () => outbox.value.filter((write) => !write.refused);

/** @param {string} id */
export const eventsPath = (id) => `/games/${id}/events`;

/** @type {(write: Write) => string | undefined} */
export const gameOf = ({ path, body }) => (path === "/games" ? body.id : path.split("/")[2]);

/** @param {Write[]} writes */
export const countEntries = (writes) => writes.reduce((count, { body }) => count + (body.events?.length ?? 1), 0);

/** @param {Write} write */
function save({ slot, ...rest }) {
  try {
    localStorage.setItem(slot, JSON.stringify(rest));
  } catch {
    throw new Problem({ code: "device_full" });
  }
}

/** @type {(path: string, body: unknown, outcome?: Game) => void} */
export function enqueue(path, body, outcome) {
  const last = Number(outbox.value[outbox.value.length - 1]?.slot.split(" ")[1] ?? 0);
  // Thirteen digits sort as text, even when the clock has gone back to 1970.
  const write = { slot: `${PREFIX}${Math.max(Date.now(), last + 1, 1e12)} ${newId()}`, path, body, outcome };
  save(write);
  outbox.set([...outbox.value, write]);
}

/**
 * Saves changes to writes, except those that another tab has removed. On a full device a change holds until the next
 * reload; the last is saved first, so that none is left to be sent without the one before it.
 * @param {Write[]} writes
 */
export function rewrite(writes) {
  const changed = new Map(writes.map((write) => [write.slot, write]));
  try {
    for (const write of [...writes].reverse()) if (localStorage.getItem(write.slot)) save(write);
  } catch {}
  outbox.set(load().map((write) => changed.get(write.slot) ?? write));
}

/** @param {Write[]} writes */
export function remove(writes) {
  const slots = new Set(writes.map((write) => write.slot));
  for (const slot of slots) localStorage.removeItem(slot);
  outbox.set(outbox.value.filter((write) => !slots.has(write.slot)));
}
