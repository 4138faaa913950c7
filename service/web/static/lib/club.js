// @ts-check
/** The club, its rules and its players, cached on the device so that it can play without a connection. */

import { apiKey, get, getAll, now, request } from "./api.js";
import { changes } from "./live.js";
import { storedSignal } from "./storage.js";

/**
 * @typedef {object} Session
 * @property {Api["Actor"]} me
 * @property {Api["Club"]} club
 * @property {Api["Catalogue"]} catalogue
 * @property {Api["Key"] | null} [spare] The key of the club's recovery sheet, which only a manager is told of.
 */

/** @type {import("./signal.js").Signal<Session | null>} */
export const session = storedSignal("session");
/** Every player, including the merged and the erased. @type {import("./signal.js").Signal<Api["Player"][] | null>} */
export const roster = storedSignal("roster");

const RETRY_MS = 2000;

/** Returns the session, which is always loaded before a page is shown. */
export const currentSession = () => /** @type {Session} */ (session.value);

/** @param {Api["ClubChanges"]} changes */
export async function saveClub(changes) {
  const club = await request("PATCH", "/club", changes);
  session.set({ ...currentSession(), club });
}

/** Returns the games to offer. A club that an earlier release cached lists none, and plays them all. */
export function playedGames() {
  const { club, catalogue } = currentSession();
  return /** @type {Game["game_type"][]} */ (club.game_types ?? catalogue.items.map((game) => game.game_type));
}

/** Returns the names of one game's presets, or of every game's without repeats. @param {string} [gameType] */
export function presetNames(gameType) {
  const games = currentSession().catalogue.items.filter((game) => game.game_type === (gameType ?? game.game_type));
  return [...new Set(games.flatMap((game) => game.presets.map(({ name }) => name)))];
}

/**
 * Wraps a loader so that it runs one at a time, and retries until it succeeds.
 * @param {() => Promise<() => void>} load
 */
function withRetry(load) {
  let [isFetching, isQueued] = [false, false];
  return async function refresh() {
    const secret = apiKey.value;
    isQueued = isFetching;
    if (isFetching || !secret) return;
    isFetching = true;
    const apply = await load().catch(() => () => setTimeout(refresh, RETRY_MS));
    isFetching = false;
    if (secret === apiKey.value) apply();
    if (isQueued) refresh();
  };
}

export const refreshRoster = withRetry(async () => {
  const players = await getAll("/players", { all: true });
  return () => roster.set(players);
});

export const refreshSession = withRetry(async () => {
  const { role } = session.value?.me ?? (await get("/me"));
  const [me, club, catalogue, keys] = await Promise.all([
    get("/me"),
    get("/club"),
    get("/rules"),
    role === "manager" ? getAll("/keys") : [],
  ]);
  const spare = keys.find((key) => key.spare && !key.revoked_at) ?? null;
  return () => session.set({ me, club, catalogue, spare });
});

function refresh() {
  refreshSession();
  refreshRoster();
}

apiKey.listen((secret) => {
  session.set(null);
  if (secret) roster.set(null); // while signed out, the old roster still names the players in unsent writes
  refresh();
});
changes.listen((change) => change || refresh());
refresh();

/** Returns the date of the night that a moment belongs to, on the club's clock. @param {Date} moment */
export function nightOf(moment) {
  const { timezone, night_ends_at } = currentSession().club;
  const [date, time] = moment.toLocaleString("sv-SE", { timeZone: timezone }).split(" ");
  return new Date(Date.parse(date) - (time < night_ends_at ? 86_400_000 : 0)).toISOString().slice(0, 10);
}

/** Returns a moment in that night's evening, or the present if the night is tonight. @param {string} night */
export function eveningOf(night) {
  const hours = Array.from({ length: 96 }, (_, hour) => new Date(Date.parse(night) + (hour - 24) * 3_600_000));
  const within = hours.filter((moment) => nightOf(moment) === night);
  return night >= nightOf(now()) ? now() : within[Math.min(14, within.length - 1)];
}
