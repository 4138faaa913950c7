// @ts-check
/**
 * Predicts the game that the API will show after a move, from the game that it shows now.
 * It is pure, and validates nothing: the service does, and its reply replaces the forecast.
 */

import * as cacho from "./cacho.js";
import * as oicho_kabu from "./oicho_kabu.js";

export { isOffered } from "./offered.js";

/**
 * @typedef {object} Forecaster What each game implements.
 * @property {(rules: any, players: string[], catalogue: Api["Catalogue"]) => Prediction} begin
 * @property {(game: any, move: any, catalogue: Api["Catalogue"]) => Prediction} after
 *
 * @typedef {{ state: unknown, players: string[], isOver: boolean, results: Api["Result"][], next: Offer[], also: Offer[], rules?: object }} Prediction
 *   It has `rules` if the move changed them.
 */

/** @type {Record<Game["game_type"], Forecaster>} */
const GAMES = { cacho, oicho_kabu };

/**
 * Returns a game that has just been started.
 * @param {Pick<Game, "id" | "game_type" | "players" | "rules" | "table" | "started_at" | "night">} setup
 *   Its `rules` have a value for every option, as `GET /club` and `GET /rules` give them.
 * @param {Api["Catalogue"]} catalogue The reply of `GET /rules`.
 * @returns {Game}
 */
export function begin({ id, game_type, players, rules, table, started_at, night }, catalogue) {
  const ids = players.map((player) => player.id);
  const { state, results, next, also } = GAMES[game_type].begin(rules, ids, catalogue);
  const fresh = {
    status: "playing",
    version: 1,
    finished_at: null,
    void_reason: null,
    competition: null,
    import: null,
  };
  return /** @type {Game} */ ({
    id,
    game_type,
    players,
    rules,
    table,
    started_at,
    night,
    ...fresh,
    state,
    results,
    next,
    also,
  });
}

/**
 * @template {Game} G
 * @param {G} game
 * @param {Stamped<Move>} move One that the game offers.
 * @param {Api["Catalogue"]} catalogue The reply of `GET /rules`.
 * @param {Api["Named"][]} [newcomers] Gives a name to a player who joins.
 * @returns {G}
 */
export function forecast(game, move, catalogue, newcomers = []) {
  const { state, players, isOver, results, next, also, rules } = GAMES[game.game_type].after(game, move, catalogue);
  const known = [...game.players, ...newcomers];
  return {
    ...game,
    status: isOver ? "finished" : "playing",
    version: game.version + 1,
    finished_at: isOver ? (game.finished_at ?? move.at) : null,
    rules: rules ?? game.rules,
    players: players.map((id) => ({ id, name: known.find((player) => player.id === id)?.name ?? "" })),
    results,
    state,
    next: [...next, { type: "undo", event: move.id }],
    also,
  };
}
