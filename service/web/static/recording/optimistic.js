// @ts-check
/** Optimistic updates: applies the waiting writes to the last game that the service confirmed. */

import { forecast, isOffered } from "../forecast/index.js";

/**
 * @typedef {object} CachedGame
 * @property {Game} game
 * @property {{ entry: Stamped, before: Game, by?: string }[]} past What undo would go back through, latest first.
 *
 * @typedef {{ catalogue: Api["Catalogue"], players: Api["Named"][] }} ForecastContext
 * @typedef {{ body: { expected_version: number, events: Stamped[] }, outcome?: Game, by?: string }} EventsWrite
 *   `outcome` is what a dry run said that it would do. `by` names the key that recorded an entry from the log.
 */

export const MAX_UNDOS = 60;

/**
 * Returns the game after one more entry, or null if only the service can tell.
 * @param {CachedGame} cached
 * @param {Stamped} entry
 * @param {ForecastContext} context
 * @param {{ outcome?: Game, by?: string }} [known]
 * @returns {CachedGame | null}
 */
export function applyEntry({ game, past }, entry, context, { outcome, by } = {}) {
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
    past: [{ entry, before: game, by }, ...past].slice(0, MAX_UNDOS),
  });
  if (outcome) return then(outcome);
  if (entry.type === "void" && game.status !== "void") {
    const next = [{ type: /** @type {const} */ ("undo"), event: entry.id }];
    return then({ ...game, version, status: "void", void_reason: entry.reason, results: [], next, also: [] });
  }
  return isOffered(game, entry) ? then(forecast(game, entry, context.catalogue, context.players)) : null;
}

/** @type {WeakMap<CachedGame, { write: EventsWrite, result: CachedGame | null }>} */
const memo = new WeakMap(); // a whole night may be waiting, and every tap applies it all again

/**
 * Applies writes in order, skipping those made for another version: they are stored already, or about to be refused.
 * @type {(cached: CachedGame, writes: EventsWrite[], context: ForecastContext) => CachedGame}
 */
export function applyWrites(cached, writes, context) {
  return writes.reduce((base, write) => {
    const { expected_version, events } = write.body;
    if (expected_version !== base.game.version) return base;
    if (memo.get(base)?.write !== write) {
      /** @type {CachedGame | null} */
      let result = base;
      for (const event of events) {
        const outcome = event === events[events.length - 1] ? write.outcome : undefined;
        result &&= applyEntry(result, event, context, { outcome, by: write.by });
      }
      // If the version stayed behind, the next tap would be refused as though another device had got in first.
      memo.set(base, { write, result: result ?? (write.outcome ? { game: write.outcome, past: [] } : null) });
    }
    return memo.get(base)?.result ?? base;
  }, cached);
}
