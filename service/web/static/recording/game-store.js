// @ts-check
/** One game at the table: what it shows and offers now, and the way to record into it. */

import { Problem } from "../lib/api.js";
import { current } from "../lib/club.js";
import { connected } from "../lib/live.js";
import { useSignal } from "../lib/signal.js";
import { useRead } from "../lib/use-fetch.js";
import { catchUp, copyOf, shown } from "./game-cache.js";
import { gameOf, outbox } from "./outbox.js";
import { tap, tapsOf } from "./taps.js";

/**
 * @template {Game} [G=Game]
 * @template [Draft=any]
 * @typedef {object} Table
 * @property {G} game
 * @property {{ entry: Stamped, before: G }[]} past The latest entries that stand, latest first.
 * @property {Partial<Draft>} draft
 * @property {boolean} mayRecord
 * @property {<T extends Offer["type"]>(type: T) => Of<OfferIn<G>, T>[]} offers
 * @property {<T extends Offer["type"]>(type: T) => Of<OfferIn<G>, T> | undefined} offer
 * @property {(made: { events?: GameEvent[], draft?: Partial<Draft>, said?: string, outcome?: Game }) => void} tap
 */

/**
 * @param {string} id
 * @returns {{ table?: Table, problem?: import("../lib/api.js").Problem }}
 */
export function useTable(id) {
  const isNews = (/** @type {{ id: string, version: number }} */ change) =>
    change.id === id && change.version > (shown(id)?.game.version ?? 0);
  const { problem } = useRead(() => catchUp(id), [id], isNews);
  useSignal(outbox);
  useSignal(copyOf(id));
  const draft = useSignal(tapsOf(id))?.draft ?? {};
  const copy = shown(id);
  if (!copy) return { problem };

  const mayRecord = current().me.role !== "viewer";
  /** @type {(type: string) => any[]} */
  const offers = (type) =>
    mayRecord ? [...copy.game.next, ...copy.game.also].filter((offer) => offer.type === type) : [];
  return {
    problem,
    table: { ...copy, draft, mayRecord, offers, offer: (type) => offers(type)[0], tap: (made) => tap(id, made) },
  };
}

/**
 * Reads something about a game as the table shows it, which the service can only tell once it has every entry.
 * @template T
 * @param {Game} game
 * @param {() => Promise<T>} read
 * @param {unknown[]} [inputs]
 */
export function useSavedRead({ id, version }, read, inputs = []) {
  const isSaving = useSignal(outbox).some((write) => !write.refused && gameOf(write) === id);
  const isConnected = useSignal(connected);
  const result = useRead(async () => (isSaving ? undefined : read()), [id, version, isSaving, ...inputs]);
  return {
    value: result.value,
    problem: isConnected || result.value ? result.problem : new Problem({ code: "offline" }),
  };
}
