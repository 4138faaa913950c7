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
 * @typedef {{ path: "/players", body: Api["NewPlayer"] & { id: string } }} PlayerWrite
 * @typedef {{ path: "/games", body: Api["NewGame"] & { id: string } }} GameWrite
 * @typedef {{ path: `/games/${string}/events` } & import("./optimistic.js").EventsWrite} TapWrite
 * @typedef {PlayerWrite | GameWrite | TapWrite} NewWrite
 *
 * @typedef {NewWrite & { slot: string, refused?: Refusal }} Write
 *   `slot` is its name in localStorage. `refused` says why it is no longer sent, and is shared with the writes after it.
 *
 * @typedef {Pick<Problem, "code" | "detail" | "errors"> & Partial<Pick<Problem, "hand">> & { id: string, version?: number }} Refusal
 *   `version` is the last one that this device and the service agreed on.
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
export const eventsPath = (id) => /** @type {const} */ (`/games/${id}/events`);

/** @type {(write: Write) => string | undefined} */
export const gameOf = ({ path, body }) => (path === "/games" ? body.id : path.split("/")[2]);

/** @type {(write: Write) => write is Write & TapWrite} */
export const isTap = (write) => "events" in write.body;

/** @param {Write[]} writes */
export const countEntries = (writes) =>
  writes.reduce((count, write) => count + (isTap(write) ? write.body.events.length : 1), 0);

/** @param {Write} write */
function save({ slot, ...rest }) {
  try {
    localStorage.setItem(slot, JSON.stringify(rest));
  } catch {
    throw new Problem({ code: "device_full" });
  }
}

/** @param {NewWrite & { refused?: undefined }} added */
export function enqueue(added) {
  const last = Number(outbox.value[outbox.value.length - 1]?.slot.split(" ")[1] ?? 0);
  // Thirteen digits sort as text, even when the clock has gone back to 1970.
  const write = { ...added, slot: `${PREFIX}${Math.max(Date.now(), last + 1, 1e12)} ${newId()}` };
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
