// @ts-check
/** A game as the table sees it: the last one that the service confirmed, with the waiting events laid over it. */

import { forecast, isOffered } from "../forecast/index.js";

/**
 * @typedef {object} Copy
 * @property {Game} game
 * @property {{ entry: Stamped, before: Game }[]} past What undo would go back through, latest first.
 *
 * @typedef {{ catalogue: Api["Catalogue"], players: Api["Named"][] }} Facts
 * @typedef {{ body: { expected_version: number, events: Stamped[] }, outcome?: Game }} Events
 */

export const UNDOS_KEPT = 60;

/**
 * Null if only the service can tell.
 * @param {Copy} copy
 * @param {Stamped} entry
 * @param {Facts} facts
 * @param {Game} [outcome] What the service has said that it does.
 * @returns {Copy | null}
 */
export function after({ game, past }, entry, facts, outcome) {
  const version = game.version + 1;
  if (entry.type === "undo") {
    const [last, ...earlier] = past;
    if (last && last.entry.id === (entry.event ?? last.entry.id)) {
      return { game: outcome ?? { ...last.before, version }, past: earlier };
    }
    return outcome ? { game: outcome, past: [] } : null;
  }
  const then = (/** @type {Game} */ next) => ({
    game: next,
    past: [{ entry, before: game }, ...past].slice(0, UNDOS_KEPT),
  });
  if (outcome) return then(outcome);
  if (entry.type === "void" && game.status !== "void") {
    const next = [{ type: /** @type {const} */ ("undo"), event: entry.id }];
    return then({ ...game, version, status: "void", void_reason: entry.reason, results: [], next, also: [] });
  }
  return isOffered(game, entry) ? then(forecast(game, entry, facts.catalogue, facts.players)) : null;
}

/** @type {WeakMap<Copy, { write: Events, result: Copy | null }>} */
const alreadyLaid = new WeakMap(); // a whole night may be waiting, and every tap lays it again

/**
 * Passes over writes that were made for another version: they are stored already, or about to be refused.
 * @type {(copy: Copy, writes: Events[], facts: Facts) => Copy}
 */
export function overlay(copy, writes, facts) {
  return writes.reduce((below, write) => {
    const { expected_version, events } = write.body;
    if (expected_version !== below.game.version) return below;
    if (alreadyLaid.get(below)?.write !== write) {
      /** @type {Copy | null} */
      let result = below;
      for (const event of events) {
        result &&= after(result, event, facts, event === events[events.length - 1] ? write.outcome : undefined);
      }
      alreadyLaid.set(below, { write, result });
    }
    return alreadyLaid.get(below)?.result ?? below;
  }, copy);
}
