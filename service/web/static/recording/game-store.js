// @ts-check
/**
 * What the components of a game's page share: the game with its waiting writes applied, its offers, and `tap` to
 * record.
 */

import { Problem } from "../lib/api.js";
import { currentSession } from "../lib/club.js";
import { connected } from "../lib/live.js";
import { useSignal } from "../lib/signal.js";
import { useFetch } from "../lib/use-fetch.js";
import { cachedGame, optimisticGame, refreshGame } from "./game-cache.js";
import { gameOf, outbox } from "./outbox.js";
import { tap, tapsOf } from "./taps.js";

/**
 * @template {Game} [G=Game]
 * @template [Draft=any]
 * @typedef {object} GameStore
 * @property {G} game
 * @property {{ entry: Stamped, before: G }[]} past The latest entries that are not undone, latest first.
 * @property {Partial<Draft>} draft
 * @property {boolean} mayRecord
 * @property {<T extends Offer["type"]>(type: T) => Of<OfferIn<G>, T>[]} offers
 * @property {<T extends Offer["type"]>(type: T) => Of<OfferIn<G>, T> | undefined} offer
 * @property {(made: { events?: GameEvent[], draft?: Partial<Draft>, said?: string, outcome?: Game, undoesTo?: Partial<Draft> }) => void} tap
 */

/**
 * @param {string} id
 * @returns {{ store?: GameStore, problem?: import("../lib/api.js").Problem }}
 */
export function useGameStore(id) {
  const isNewer = (/** @type {{ id: string, version: number }} */ change) =>
    change.id === id && change.version > (optimisticGame(id)?.game.version ?? 0);
  const { problem } = useFetch(() => refreshGame(id), [id], isNewer);
  useSignal(outbox);
  useSignal(cachedGame(id));
  const draft = useSignal(tapsOf(id))?.draft ?? {};
  const cached = optimisticGame(id);
  if (!cached) return { problem };

  const mayRecord = currentSession().me.role !== "viewer";
  /** @type {(type: string) => any[]} */
  const offers = (type) =>
    mayRecord ? [...cached.game.next, ...cached.game.also].filter((offer) => offer.type === type) : [];
  return {
    problem,
    store: { ...cached, draft, mayRecord, offers, offer: (type) => offers(type)[0], tap: (made) => tap(id, made) },
  };
}

/**
 * Works like `useFetch`, but waits until the service has all of this device's entries for the game.
 * @template T
 * @param {Game} game
 * @param {() => Promise<T>} read
 * @param {unknown[]} [inputs]
 */
export function useFetchWhenSaved({ id, version }, read, inputs = []) {
  const isSaving = useSignal(outbox).some((write) => !write.refused && gameOf(write) === id);
  const isConnected = useSignal(connected);
  const result = useFetch(async () => (isSaving ? undefined : read()), [id, version, isSaving, ...inputs]);
  return {
    value: result.value,
    problem: isConnected || result.value ? result.problem : new Problem({ code: "offline" }),
  };
}
