// @ts-check
/**
 * Splits a game's moves into turns by playing them through the forecast. A round of Oicho-Kabu counts as a turn here.
 */

import { begin, forecast, isOffered } from "../forecast/index.js";
import { forecastContext } from "./game-cache.js";

/**
 * @template {Game} [G=Game]
 * @typedef {object} Turn A turn, a round, or one move between them.
 * @property {(G extends Api["CachoGame"] ? Api["CachoStandingMove"] : Api["OichoKabuStandingMove"])[]} moves
 * @property {G} before
 * @property {G} after
 * @property {Move[]} later The moves of the turns that follow.
 */

/** Returns the rules that the game was set up with. @param {Game} game */
export const firstRules = (game) =>
  /** @type {Game["rules"]} */ (("first_rules" in game.state && game.state.first_rules) || game.rules);

/** @type {(game: Game, moves: Turn["moves"], isBetweenTurns: (game: Game) => boolean) => Turn[]} */
export function turnsOf(game, moves, isBetweenTurns) {
  const { catalogue } = forecastContext();
  const cameLate = (/** @type {string} */ id) =>
    moves.find((move) => (move.type === "join" || move.type === "leave") && move.player === id)?.type === "join";
  let now = begin(
    { ...game, rules: firstRules(game), players: game.players.filter(({ id }) => !cameLate(id)) },
    catalogue,
  );
  /** @type {Turn[]} */
  const turns = [];
  for (const [index, move] of moves.entries()) {
    if (isBetweenTurns(now)) {
      turns.push({
        moves: [],
        before: now,
        after: now,
        get later() {
          return moves.slice(index + this.moves.length);
        },
      });
    }
    now = forecast(now, move, catalogue, game.players);
    turns[turns.length - 1].moves.push(move);
    turns[turns.length - 1].after = now;
  }
  return turns;
}

/**
 * Applies moves for as long as they are offered.
 * @template {Game} G
 * @param {G} from
 * @param {Move[]} moves
 * @returns {{ game: G, played: number }}
 */
export function applyMoves(from, moves) {
  let game = from;
  let played = 0;
  for (const move of moves) {
    if (!isOffered(game, move)) break;
    game = /** @type {G} */ (forecast(game, { id: "", at: game.started_at, ...move }, forecastContext().catalogue));
    played += 1;
  }
  return { game, played };
}
