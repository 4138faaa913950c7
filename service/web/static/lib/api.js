// @ts-check

import { Signal } from "./signal.js";
import { storedSignal } from "./storage.js";

const TIMEOUT_MS = 15_000;
const CLOCK_TOLERANCE_MS = 30_000;

export const apiKey = new Signal(localStorage.getItem("key"));
/** @type {Signal<boolean | null>} */
export const wasDisconnected = storedSignal("was disconnected");

/** How far the service's clock is ahead of this device's. @type {Signal<number | null>} */
const clockOffset = storedSignal("clock error");
/** @type {Set<AbortController>} */
const inFlight = new Set();

/** A problem document, or the lack of any answer. */
export class Problem extends Error {
  /** @param {Partial<Api["Problem"]> & { code: string }} document */
  constructor({ code, status = 0, detail, errors, event, players, places, problems }) {
    super(detail);
    this.code = code;
    this.status = status;
    this.detail = detail;
    this.errors = errors;
    this.event = event;
    this.players = players;
    this.places = places;
    this.problems = problems;
  }

  /** Whether the same request may yet succeed. It may even have been stored. */
  get isRetryable() {
    return this.code === "offline" || ([408, 429, 503].includes(this.status) && this.code !== "newer_release");
  }
}

/** @param {string | null} secret */
export function setKey(secret) {
  if (secret === apiKey.value) return;
  if (secret) localStorage.setItem("key", secret);
  else localStorage.removeItem("key");
  wasDisconnected.set(null);
  apiKey.set(secret);
}

addEventListener("storage", (event) => event.key === "key" && apiKey.set(event.newValue));

/** Returns a random UUID. Browsers withhold crypto.randomUUID over plain http, but not getRandomValues. */
export function newId() {
  const digit = () => crypto.getRandomValues(new Uint8Array(1))[0] % 16;
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (slot) =>
    (slot === "x" ? digit() : 8 + (digit() % 4)).toString(16),
  );
}

/** Returns the time by the service's clock, since a tablet's own may be years out. */
export const now = () => new Date(Date.now() + (clockOffset.value ?? 0));

/**
 * @param {string} method
 * @param {string} path
 * @param {{ body?: unknown, signal?: AbortSignal, secret?: string | null }} options
 */
export async function fetchResponse(method, path, { body, signal, secret = apiKey.value }) {
  const askedAt = Date.now();
  const isFile = body instanceof Blob;
  const response = await fetch(`/v1${path}`, {
    method,
    signal,
    cache: "no-store", // or the browser queues it behind a hanging request for the same thing
    headers: { Authorization: `Bearer ${secret}`, ...(body && !isFile ? { "Content-Type": "application/json" } : {}) },
    body: isFile ? body : body ? JSON.stringify(body) : undefined,
  });
  if (response.ok) {
    const ahead = Date.parse(response.headers.get("Date") ?? "") - (askedAt + Date.now()) / 2;
    if (Math.abs(ahead - (clockOffset.value ?? 0)) > CLOCK_TOLERANCE_MS) clockOffset.set(ahead);
    return response;
  }
  const problem = await response.json();
  if (!problem.code) throw new Error("Something else answered, such as a proxy.");
  if (problem.code === "unauthorized" && secret === apiKey.value) {
    setKey(null);
    wasDisconnected.set(true);
  }
  throw new Problem(problem);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {{ timeout?: number, secret?: string, as?: "json" | "blob" | "text" }} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, { timeout = TIMEOUT_MS, secret, as = "json" } = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeout);
  inFlight.add(abort);
  try {
    return await (await fetchResponse(method, path, { body, signal: abort.signal, secret }))[as]();
  } catch (error) {
    throw error instanceof Problem ? error : new Problem({ code: "offline" });
  } finally {
    clearTimeout(timer);
    inFlight.delete(abort);
  }
}

/** Aborts every request in flight. One that was sent over a dead connection would never be answered. */
export function abortRequests() {
  for (const abort of inFlight) abort.abort();
}

/** @typedef {Record<string, unknown>} Query Empty values are left out. */

/** @type {(path: string, query?: Query) => string} */
export function withQuery(path, query = {}) {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `${path}?${new URLSearchParams(given)}`;
}

/** @type {(path: string, query?: Query) => Promise<any>} */
export const get = (path, query) => request("GET", withQuery(path, query));

/** @type {(path: string, query?: Query) => Promise<any[]>} */
export async function getAll(path, query) {
  const items = [];
  let cursor;
  do {
    const page = await get(path, { ...query, limit: 500, cursor });
    items.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor);
  return items;
}
