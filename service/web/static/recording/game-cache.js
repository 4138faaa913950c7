// @ts-check
/** Caches each game that this device has had open lately. */

import { get, Problem } from "../lib/api.js";
import { currentSession, roster, session } from "../lib/club.js";
import { storedSignal } from "../lib/storage.js";
import { applyWrites, MAX_UNDOS } from "./optimistic.js";
import { eventsPath, gameOf, isTap, outbox, waitingWrites } from "./outbox.js";

/**
 * @typedef {import("./optimistic.js").CachedGame} CachedGame
 * @typedef {import("./optimistic.js").EventsWrite} EventsWrite
 */

const MAX_GAMES = 12;
const MAX_GAMES_WITH_PAST = 3; // a game's `past` is up to 200 kB, and a browser gives us about 2.5 MB
const INITIAL_PAST_ENTRIES = 20;

/** @type {(id: string) => import("../lib/signal.js").Signal<CachedGame | null>} */
export const cachedGame = (id) => storedSignal(`game ${id}`);

/** Latest first. @type {import("../lib/signal.js").Signal<string[] | null>} */
export const recentGameIds = storedSignal("recent games");

/** Returns the roster, plus the players who were added here and are still in the outbox. @returns {Api["Player"][]} */
export function allPlayers() {
  const known = roster.value ?? [];
  const added = outbox.value.flatMap(({ path, body }) =>
    path === "/players" && !known.some(({ id }) => id === body.id) ? [body] : [],
  );
  if (!added.length) return known; // the same array, by which names.js keeps its index
  const players = [...known];
  for (const { id, name, guest = false, members = null } of added) {
    // The service will give the name. Until then, this is the likely one.
    const numbers = players.map((each) => Number(each.name.match(/^Guest (\d+)$/)?.[1] ?? 0));
    const likely = members?.map((member) => players.find((each) => each.id === member)?.name).join(" & ");
    const plain = { erased: false, merged_into: null, counts_as: id, retired: false, hidden: false };
    players.push({ id, name: name ?? likely ?? `Guest ${Math.max(0, ...numbers) + 1}`, guest, members, ...plain });
  }
  return players;
}

export const forecastContext = () => ({ catalogue: currentSession().catalogue, players: allPlayers() });

/** @param {string} id */
export function optimisticGame(id) {
  const cached = cachedGame(id).value;
  return cached && applyWrites(cached, waitingFor(id), forecastContext());
}

/** @param {string} id */
export const waitingFor = (id) =>
  waitingWrites()
    .filter(isTap)
    .filter((write) => write.path === eventsPath(id));

/**
 * Caches a game as the service confirmed it, unless a later version is cached already.
 * @param {Game} game
 * @param {EventsWrite[]} [leadUp] The writes that led to it, so that undo can go back through them.
 * @param {CachedGame | null} [from]
 */
export function cacheConfirmed(game, leadUp = [], from = cachedGame(game.id).value) {
  if (game.version < (cachedGame(game.id).value?.game.version ?? 0)) return;
  const applied = from && session.value && applyWrites(from, leadUp, forecastContext());
  // What waits here may have reached the same version as what another tablet recorded instead.
  const latest = game.next.find((offer) => offer.type === "undo")?.event;
  const isPastValid = applied?.game.version === game.version && applied.past[0]?.entry.id === latest;
  cachedGame(game.id).set({ game, past: isPastValid ? applied.past : [] });
  evictOldGames(game.id);
}

/** @param {string} id */
export const isUnsent = (id) => outbox.value.some(({ path, body }) => path === "/games" && body.id === id);

/** Fetches a game into the cache, with the entries that this device has not seen. @param {string} id */
export async function refreshGame(id) {
  if (isUnsent(id)) return;
  const known = cachedGame(id).value;
  const wantsPast = currentSession().me.role !== "viewer";
  const since = (/** @type {Game} */ { version }) => get(eventsPath(id), { after: version, limit: MAX_UNDOS });
  const [game, newEntries] = await Promise.all([
    get(`/games/${id}`),
    known && wantsPast ? since(known.game) : undefined,
  ]);
  const isRestored = known && known === cachedGame(id).value && game.version < known.game.version;
  if (isRestored) cachedGame(id).set(null);
  cacheConfirmed(game, writesLeadingTo(game, newEntries), known);
  if (isRestored) throw new Problem({ code: "restored" });
  if (!wantsPast || game.version === 1 || cachedGame(id).value?.past.length) return;

  const earlier = await get(`/games/${id}`, { version: Math.max(1, game.version - INITIAL_PAST_ENTRIES) });
  cacheConfirmed(game, writesLeadingTo(game, await since(earlier)), { game: earlier, past: [] });
}

/** @type {(game: Game, log?: Reply<"GET", `/games/${string}/events`>) => EventsWrite[]} */
function writesLeadingTo(game, log) {
  return (log?.items ?? [])
    .filter(({ version }) => version <= game.version)
    .map(({ version, recorded_at, recorded_by, ...entry }) => {
      const body = { expected_version: version - 1, events: [/** @type {Stamped} */ (entry)] };
      return { body, outcome: version === game.version ? game : undefined, by: recorded_by.name };
    });
}

/** @param {string} id */
export function evict(id) {
  cachedGame(id).set(null);
  storedSignal(`taps ${id}`).set(null);
}

/** @param {string} latest */
function evictOldGames(latest) {
  if (recentGameIds.value?.[0] === latest) return;
  const needed = new Set(outbox.value.map(gameOf));
  const ids = [...new Set([latest, ...(recentGameIds.value ?? [])])];
  for (const [age, id] of ids.entries()) {
    const cached = cachedGame(id).value;
    if (!cached || needed.has(id)) continue;
    if (age >= MAX_GAMES) evict(id);
    else if (age >= MAX_GAMES_WITH_PAST && cached.past.length) cachedGame(id).set({ ...cached, past: [] });
  }
  recentGameIds.set(ids.filter((id) => cachedGame(id).value));
}
