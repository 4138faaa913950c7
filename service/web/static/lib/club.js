// @ts-check
/** What a table needs to know of its club, kept on the device so that it can play without a connection. */

import { apiKey, get, getAll, now } from "./api.js";
import { changes } from "./live.js";
import { storedSignal } from "./storage.js";

/** @typedef {{ me: Api["Actor"], club: Api["Club"], catalogue: Api["Catalogue"] }} Session */

/** @type {import("./signal.js").Signal<Session | null>} */
export const session = storedSignal("session");
/** Merged and erased players too. @type {import("./signal.js").Signal<Api["Player"][] | null>} */
export const roster = storedSignal("roster");

const RETRY_MS = 2000;

/** For the pages that are shown only once it is known. */
export const currentSession = () => /** @type {Session} */ (session.value);

/** Reads one at a time, and again until it succeeds. @param {() => Promise<() => void>} load */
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
  const [me, club, catalogue] = await Promise.all([get("/me"), get("/club"), get("/rules")]);
  return () => session.set({ me, club, catalogue });
});

function refresh() {
  refreshSession();
  refreshRoster();
}

apiKey.listen((secret) => {
  session.set(null);
  if (secret) roster.set(null); // until then, it names the players in what was never sent
  refresh();
});
changes.listen((change) => change || refresh());
refresh();

/** The date of the evening that a moment belongs to, on the club's clock. @param {Date} moment */
export function nightOf(moment) {
  const { timezone, night_ends_at } = currentSession().club;
  const [date, time] = moment.toLocaleString("sv-SE", { timeZone: timezone }).split(" ");
  return new Date(Date.parse(date) - (time < night_ends_at ? 86_400_000 : 0)).toISOString().slice(0, 10);
}

/** A moment in that night's evening, or now if that is earlier. @param {string} night */
export function eveningOf(night) {
  const hours = Array.from({ length: 96 }, (_, hour) => new Date(Date.parse(night) + (hour - 24) * 3_600_000));
  const within = hours.filter((moment) => nightOf(moment) === night);
  return night >= nightOf(now()) ? now() : within[Math.min(14, within.length - 1)];
}
