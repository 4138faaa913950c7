// @ts-check
/** What a tournament's plan calls for next. */

import { latestOf } from "./load.js";

/** @typedef {import("./load.js").Whole} Whole */
/** @typedef {{ draw: Api["NewRound"], isFinal?: boolean }} Step */

/** @type {Record<string, (whole: Whole, plan: Api["Plan"]) => Step | null>} */
const NEXT = {
  qualifying(whole, { table_size, finalists, rounds }) {
    if (whole.competition.stage > 1) return replay(whole);
    if (whole.rounds.length < rounds) return { draw: { table_size, seating: "mixed" } };
    const advance = { top: Math.min(finalists, whole.competition.entrants.length) };
    return { draw: { table_size: finalists, seating: "seeded", advance }, isFinal: true };
  },
  round_robin(whole) {
    const tables = unmetPairs(whole);
    return tables.length || !whole.rounds.length ? { draw: tables.length ? { tables } : {} } : null;
  },
  swiss({ rounds }, { table_size, rounds: planned }) {
    return rounds.length < planned ? { draw: { table_size, seating: rounds.length ? "swiss" : "mixed" } } : null;
  },
  knockout(whole) {
    const [{ entrants }, latest] = [whole.competition, latestOf(whole.rounds)];
    const draw = /** @type {const} */ ({ table_size: 2, seating: "seeded" });
    if (!latest) return { draw, isFinal: entrants.length === 2 };
    const sides = [...latest.tables.map(({ players }) => players), ...latest.byes.map((bye) => [bye])];
    const left = sides.filter((side) => side.some((each) => entrants.includes(each))).length;
    return left < 2 ? replay(whole) : { draw: { ...draw, advance: { per_table: 1 } }, isFinal: left === 2 };
  },
};

/** Null when all that remains is to close it. @param {Whole} whole */
export function nextStep(whole) {
  const { plan, format } = whole.competition;
  if (format === "league") return null;
  return plan && NEXT[plan.kind] ? NEXT[plan.kind](whole, plan) : /** @type {Step} */ ({ draw: {} });
}

/** Whoever is first once nothing is left to play. @param {Whole} whole */
export function championsOf(whole) {
  const { competition, standings } = whole;
  const isOver = competition.format === "tournament" && !standings.open_games && !nextStep(whole);
  return competition.closed || isOver ? leaders(whole).filter((row) => row.games + row.wins > 0) : [];
}

/** Of those who are still in. @param {Whole} whole */
function leaders({ competition, standings }) {
  const staying = standings.items.filter(({ player, rank }) => rank && !competition.withdrawn.includes(player));
  return staying.filter(({ rank }) => rank === staying[0].rank);
}

/** A final that was tied or voided is played again, by those who are level. @param {Whole} whole */
function replay(whole) {
  const level = leaders(whole).map(({ player }) => player);
  return level.length > 1 && !whole.standings.open_games ? { draw: { tables: [level] }, isFinal: true } : null;
}

/**
 * As many as can play at once. They are seated by hand so that an odd one out rests without a bye's free win, which
 * after a withdrawal or a late entry only some would get. The circle's rounds leave no pairs that can't be finished.
 * @param {Whole} whole
 */
function unmetPairs({ competition: { entrants, withdrawn }, rounds }) {
  const games = rounds.flatMap(({ tables }) => tables.filter(({ status }) => status !== "void"));
  const met = new Set(
    games.map(({ players, results }) =>
      String((results.length ? results.map(({ player }) => player) : [...players]).sort()),
    ),
  );
  const isDue = (/** @type {string[]} */ pair) =>
    pair.every((each) => entrants.includes(each)) && !met.has(String([...pair].sort()));
  const circle = [...entrants, ...withdrawn].sort();
  const last = circle.length - 1 + (circle.length % 2);
  const turns = Array.from({ length: last }, (_, turn) =>
    Array.from({ length: (last + 1) / 2 }, (_, step) => [
      circle[(turn + step) % last],
      circle[step ? (turn - step + last) % last : last],
    ]).filter(isDue),
  );
  /** @type {string[][]} */
  const tables = [];
  const seated = new Set();
  for (const pair of turns.sort((one, other) => other.length - one.length).flat()) {
    if (pair.some((each) => seated.has(each))) continue;
    tables.push(pair);
    for (const each of pair) seated.add(each);
  }
  return tables;
}
