// @ts-check
/** What the games have in common. */

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @type {(low: number, high: number) => number[]} */
export const range = (low, high) => Array.from({ length: high - low + 1 }, (_, step) => low + step);

/**
 * Compares two lists item by item, and returns a positive number if the first is greater.
 * @type {(one: number[], other: number[]) => number}
 */
export const compare = (one, other) => one.map((each, index) => each - other[index]).find(Boolean) ?? 0;

/**
 * Ranks players, best first. Equals share a rank: 1, 1, 3.
 * @param {{ player: string, score: number, strength: number[] }[]} players
 * @returns {Api["Result"][]}
 */
export function ranked(players) {
  return players
    .map(({ player, score, strength }) => {
      return { player, score, rank: 1 + players.filter((other) => compare(other.strength, strength) > 0).length };
    })
    .sort((one, other) => one.rank - other.rank);
}

/**
 * Returns the lot after one more draw, or its winner once it is decided.
 * @param {Api["Drawing"] | null} lot
 * @param {Api["Draw"]} made
 * @param {(...numbers: number[]) => number} best
 * @returns {Api["Drawing"] | string}
 */
export function draw(lot, made, best) {
  const drawn = [...(lot?.drawn ?? []), made];
  const waiting = lot?.waiting.filter((player) => player !== made.player) ?? [];
  if (waiting.length) return { waiting, drawn, begun: true };
  const winning = best(...drawn.map((each) => each.number));
  const leaders = drawn.filter((each) => each.number === winning).map((each) => each.player);
  return leaders.length === 1 ? leaders[0] : { waiting: leaders, drawn: [], begun: true };
}

/**
 * Returns the results of a game that is known only by its totals.
 * @type {(totals: Api["Total"][], players: string[]) => Api["Result"][]}
 */
export function resultsOf(totals, players) {
  const seated = players.flatMap((player) => totals.filter((each) => each.player === player));
  return ranked(seated.map(({ player, score, rank }) => ({ player, score, strength: [rank ? -rank : score] })));
}

export const MAX_SEATED = 10;
