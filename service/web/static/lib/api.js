import { Signal } from "./signal.js";

const PATIENCE_MS = 15_000;

export const key = new Signal(localStorage.getItem("key"));

/** A problem document, or the lack of any answer. */
export class Problem extends Error {
  constructor(document) {
    super(document.detail);
    Object.assign(this, document);
  }

  /** The same request may yet succeed, and may even have been stored. */
  get isPassing() {
    return [0, 401, 408, 429].includes(this.status) || this.status >= 500;
  }
}

/** Takes a key, or a link with one in it, however it was pasted. */
export function signIn(pasted) {
  const secret = pasted
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s/g, "")
    .match(/sk_\w+/)?.[0];
  if (!secret) return false;
  localStorage.setItem("key", secret);
  key.set(secret);
  return true;
}

export function signOut() {
  localStorage.removeItem("key");
  key.set(null);
}

/** Browsers withhold crypto.randomUUID over plain http, but not getRandomValues. */
export function newId() {
  const digit = () => crypto.getRandomValues(new Uint8Array(1))[0] % 16;
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (slot) =>
    (slot === "x" ? digit() : 8 + (digit() % 4)).toString(16),
  );
}

export async function open(method, path, body, signal) {
  const secret = key.value;
  const response = await fetch(`/v1${path}`, {
    method,
    signal,
    headers: { Authorization: `Bearer ${secret}`, ...(body && { "Content-Type": "application/json" }) },
    body: body && JSON.stringify(body),
  });
  if (response.ok) return response;
  if (response.status === 401 && secret === key.value) signOut();
  throw new Problem(await response.json());
}

export async function request(method, path, body, read = (response) => response.json()) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    return await read(await open(method, path, body, abort.signal));
  } catch (error) {
    throw error.status ? error : new Problem({ status: 0, code: "offline" });
  } finally {
    clearTimeout(timer);
  }
}

export function withQuery(path, query = {}) {
  return `${path}?${new URLSearchParams(Object.entries(query).filter(([, value]) => value))}`;
}

export function get(path, query) {
  return request("GET", withQuery(path, query));
}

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
