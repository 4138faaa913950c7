/**
 * Writes wait here, in localStorage, until the service has answered. Each carries ids of our own choosing, so
 * it can be sent any number of times, by any tab, and is stored once.
 */

import { key, newId, request } from "./api.js";
import { Signal } from "./signal.js";
import { complain } from "./ui.js";

const RETRY_MS = 1000;
const SLOW_MS = 700;

export const pending = new Signal(load());
export const stalled = new Signal(false);

const waiters = new Map();
let sending = false;

function load() {
  const slots = Object.keys(localStorage).filter((slot) => slot.startsWith("outbox "));
  return slots.sort().map((slot) => ({ slot, ...JSON.parse(localStorage.getItem(slot)) }));
}

/** Resolves with the reply once it is stored, and rejects if it is refused. */
export function send(path, body) {
  const last = Number(pending.value.at(-1)?.slot.split(" ")[1] ?? 0);
  const slot = `outbox ${Math.max(Date.now(), last + 1)} ${newId()}`;
  localStorage.setItem(slot, JSON.stringify({ path, body }));
  pending.set([...pending.value, { slot, path, body }]);
  const answered = new Promise((resolve, reject) => waiters.set(slot, { resolve, reject }));
  flush();
  return answered;
}

/** Sends something new. Asked again while it waits, even after a reload, it is the same thing and not a second. */
export function create(path, fields) {
  const isSame = (item) =>
    item.path === path && JSON.stringify(item.body) === JSON.stringify({ id: item.body.id, ...fields });
  return send(path, pending.value.find(isSame)?.body ?? { id: newId(), ...fields });
}

async function flush() {
  if (sending) return;
  sending = true;
  while (pending.value.length) {
    const slow = setTimeout(() => stalled.set(true), SLOW_MS);
    while (!(key.value && (await deliver(pending.value[0])))) {
      stalled.set(true);
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
    clearTimeout(slow);
  }
  stalled.set(false);
  sending = false;
}

async function deliver({ slot, path, body }) {
  const { resolve, reject } = waiters.get(slot) ?? { resolve() {}, reject: complain };
  try {
    resolve(await request("POST", path, body));
  } catch (problem) {
    if (problem.isPassing) return false;
    reject(problem);
  }
  waiters.delete(slot);
  localStorage.removeItem(slot);
  pending.set(pending.value.filter((item) => item.slot !== slot));
  return true;
}

flush();
