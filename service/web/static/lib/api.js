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
  constructor({ code, status = 0, detail, errors, event, hand, players, places, ...rest }) {
    super(detail);
    this.code = code;
    this.status = status;
    this.detail = detail;
    this.errors = errors;
    this.event = event;
    this.hand = hand;
    this.players = players;
    this.places = places;
    this.rest = rest;
  }

  /** Whether the same request may yet succeed. It may even have been stored. */
  get isRetryable() {
    return this.code === "offline" || ([408, 429, 503].includes(this.status) && this.code !== "newer_release");
  }
}

/** @param {string | null} secret */
export function setApiKey(secret) {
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
  const isFile = body instanceof FormData;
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
    setApiKey(null);
    wasDisconnected.set(true);
  }
  throw new Problem(problem);
}

/** @typedef {{ timeout?: number, secret?: string }} Options */

/**
 * Sends a request and reads its reply. Any failure, including the timeout, is thrown as a `Problem`.
 * @template T
 * @param {Method} method
 * @param {string} path
 * @param {Options & { query?: object, body?: unknown }} options
 * @param {(response: Response) => Promise<T>} read
 */
async function send(method, path, { query = {}, body, timeout = TIMEOUT_MS, secret }, read) {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  const url = given.length ? `${path}?${new URLSearchParams(given)}` : path;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeout);
  inFlight.add(abort);
  try {
    return await read(await fetchResponse(method, url, { body, signal: abort.signal, secret }));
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

/** @type {<M extends Method, P extends string>(method: M, path: ApiPath<M, P>, body?: RequestBody<M, P>, options?: Options & { query?: Query<M, P> }) => Promise<Reply<M, P>>} */
export const request = (method, path, body, options) =>
  send(method, path, { ...options, body }, (response) => response.json());

/** @type {<P extends string>(path: ApiPath<"GET", P>, query?: Query<"GET", P>) => Promise<Reply<"GET", P>>} */
export const get = (path, query) => send("GET", path, { query }, (response) => response.json());

/** @type {<P extends string>(path: ApiPath<"GET", P>, query: Query<"GET", P>, options?: Options) => Promise<Blob>} */
export const getFile = (path, query, options) =>
  send("GET", path, { ...options, query }, (response) => response.blob());

/**
 * Fetches every page of a list.
 * @template {string} P
 * @param {ApiPath<"GET", P>} path
 * @param {Query<"GET", P>} [query]
 */
export async function getAll(path, query) {
  const items = [];
  let cursor = /** @type {string | null} */ (null);
  do {
    /** @type {{ items: PageItem<P>[], next_cursor: string | null }} */
    const page = await send("GET", path, { query: { ...query, limit: 500, cursor } }, (response) => response.json());
    items.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor);
  return items;
}
