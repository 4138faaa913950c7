// @ts-check
/** The device's own copy of each game that it has had open lately. */

import { get, Problem } from "../lib/api.js";
import { current, roster, session } from "../lib/club.js";
import { stored } from "../lib/storage.js";
import { overlay, UNDOS_KEPT } from "./optimistic.js";
import { eventsPath, gameOf, outbox, waiting } from "./outbox.js";

/**
 * @typedef {import("./optimistic.js").Copy} Copy
 * @typedef {import("./optimistic.js").Events} Events
 */

const GAMES_KEPT = 12;
const GAMES_KEPT_WITH_THEIR_PAST = 3; // a past is up to 200 kB, and a browser gives us about 2.5 MB
const FIRST_LOOK_BACK = 20;

/** @type {(id: string) => import("../lib/signal.js").Signal<Copy | null>} */
export const copyOf = (id) => stored(`game ${id}`);

/** Latest first. @type {import("../lib/signal.js").Signal<string[] | null>} */
export const recent = stored("recent games");

/** The roster, with those who were added here and aren't on it yet. @returns {Api["Player"][]} */
export function everyone() {
  const known = roster.value ?? [];
  const added = outbox.value.filter(({ path, body }) => path === "/players" && !known.some(({ id }) => id === body.id));
  if (!added.length) return known; // the same array, by which names.js keeps its index
  const players = [...known];
  for (const { body } of added) {
    const { id, name, guest = false, members = null } = body;
    // The service will give the name. Until then, this is the likely one.
    const numbers = players.map((each) => Number(each.name.match(/^Guest (\d+)$/)?.[1] ?? 0));
    const likely = members
      ?.map((/** @type {string} */ member) => players.find((each) => each.id === member)?.name)
      .join(" & ");
    const plain = { erased: false, merged_into: null, counts_as: id, retired: false };
    players.push({ id, name: name ?? likely ?? `Guest ${Math.max(0, ...numbers) + 1}`, guest, members, ...plain });
  }
  return players;
}

export const facts = () => ({ catalogue: current().catalogue, players: everyone() });

/** @param {string} id */
export function shown(id) {
  const copy = copyOf(id).value;
  return copy && overlay(copy, waitingFor(id), facts());
}

/** @param {string} id */
export const waitingFor = (id) => waiting().filter((write) => write.path === eventsPath(id));

/**
 * Takes the service's word for a game, unless a later one has come meanwhile.
 * @param {Game} game
 * @param {Events[]} [leadUp] What brought it about, so that undo can go back through that.
 * @param {Copy | null} [from]
 */
export function confirm(game, leadUp = [], from = copyOf(game.id).value) {
  if (game.version < (copyOf(game.id).value?.game.version ?? 0)) return;
  const laid = from && session.value && overlay(from, leadUp, facts());
  // What waits here may have reached the same version as what another tablet recorded instead.
  const latest = game.next.find((offer) => offer.type === "undo")?.event;
  const isTrue = laid?.game.version === game.version && laid.past[0]?.entry.id === latest;
  copyOf(game.id).set({ game, past: isTrue ? laid.past : [] });
  makeRoom(game.id);
}

/** @param {string} id */
export const isUnsent = (id) => outbox.value.some(({ path, body }) => path === "/games" && body.id === id);

/** Reads a game, and what has happened in it since this device last heard. @param {string} id */
export async function catchUp(id) {
  if (isUnsent(id)) return;
  const known = copyOf(id).value;
  const wantsPast = current().me.role !== "viewer";
  const since = (/** @type {Game} */ { version }) => get(eventsPath(id), { after: version, limit: UNDOS_KEPT });
  /** @type {[Game, Api["EntryPage"] | undefined]} */
  const [game, news] = await Promise.all([get(`/games/${id}`), known && wantsPast ? since(known.game) : undefined]);
  const isRestored = known && known === copyOf(id).value && game.version < known.game.version;
  if (isRestored) copyOf(id).set(null);
  confirm(game, leadUpTo(game, news), known);
  if (isRestored) throw new Problem({ code: "restored" });
  if (!wantsPast || game.version === 1 || copyOf(id).value?.past.length) return;

  const earlier = await get(`/games/${id}`, { version: Math.max(1, game.version - FIRST_LOOK_BACK) });
  confirm(game, leadUpTo(game, await since(earlier)), { game: earlier, past: [] });
}

/** @type {(game: Game, log?: { items: any[] }) => Events[]} */
function leadUpTo(game, log) {
  return (log?.items ?? [])
    .filter(({ version }) => version <= game.version)
    .map(({ version, recorded_at, recorded_by, ...entry }) => {
      const body = { expected_version: version - 1, events: [entry] };
      return { body, outcome: version === game.version ? game : undefined };
    });
}

/** @param {string} id */
export function forget(id) {
  copyOf(id).set(null);
  stored(`taps ${id}`).set(null);
}

/** @param {string} latest */
function makeRoom(latest) {
  if (recent.value?.[0] === latest) return;
  const needed = new Set(outbox.value.map(gameOf));
  const ids = [...new Set([latest, ...(recent.value ?? [])])];
  for (const [age, id] of ids.entries()) {
    const copy = copyOf(id).value;
    if (!copy || needed.has(id)) continue;
    if (age >= GAMES_KEPT) forget(id);
    else if (age >= GAMES_KEPT_WITH_THEIR_PAST && copy.past.length) copyOf(id).set({ ...copy, past: [] });
  }
  recent.set(ids.filter((id) => copyOf(id).value));
}
