// @ts-check
/** Works out a tournament's next step from its plan. */

import { latestOf } from "./load.js";

/** @typedef {import("./load.js").CompetitionData} CompetitionData */
/** @typedef {{ draw: Api["NewRound"], isFinal?: boolean }} Step */

/** @type {Record<string, (data: CompetitionData, plan: Api["Plan"]) => Step | null>} */
const NEXT = {
  qualifying(data, { table_size, finalists, rounds }) {
    if (data.competition.stage > 1) return replay(data);
    if (data.rounds.length < rounds) return { draw: { table_size, seating: "mixed" } };
    const advance = { top: Math.min(finalists, data.competition.entrants.length) };
    return { draw: { table_size: finalists, seating: "seeded", advance }, isFinal: true };
  },
  round_robin(data) {
    const tables = unmetPairs(data);
    return tables.length || !data.rounds.length ? { draw: tables.length ? { tables } : {} } : null;
  },
  swiss({ rounds }, { table_size, rounds: planned }) {
    return rounds.length < planned ? { draw: { table_size, seating: rounds.length ? "swiss" : "mixed" } } : null;
  },
  knockout(data) {
    const [{ entrants }, latest] = [data.competition, latestOf(data.rounds)];
    const draw = /** @type {const} */ ({ table_size: 2, seating: "seeded" });
    if (!latest) return { draw, isFinal: entrants.length === 2 };
    const sides = [...latest.tables.map(({ players }) => players), ...latest.byes.map((bye) => [bye])];
    const left = sides.filter((side) => side.some((each) => entrants.includes(each))).length;
    return left < 2 ? replay(data) : { draw: { ...draw, advance: { per_table: 1 } }, isFinal: left === 2 };
  },
};

/** Returns the next draw, or null when all that remains is to close the competition. @param {CompetitionData} data */
export function nextStep(data) {
  const { plan, format } = data.competition;
  if (format === "league") return null;
  return plan && NEXT[plan.kind] ? NEXT[plan.kind](data, plan) : /** @type {Step} */ ({ draw: {} });
}

/** Returns the winners, or nobody while games are left to play. @param {CompetitionData} data */
export function championsOf(data) {
  const { competition, standings } = data;
  const isOver = competition.format === "tournament" && !standings.open_games && !nextStep(data);
  return competition.closed || isOver ? leaders(data).filter((row) => row.games + row.wins > 0) : [];
}

/** Returns the best-ranked entrants who have not withdrawn. @param {CompetitionData} data */
function leaders({ competition, standings }) {
  const staying = standings.items.filter(({ player, rank }) => rank && !competition.withdrawn.includes(player));
  return staying.filter(({ rank }) => rank === staying[0].rank);
}

/**
 * Returns a draw that replays a tied or voided final among those who are level, or null.
 * @param {CompetitionData} data
 */
function replay(data) {
  const level = leaders(data).map(({ player }) => player);
  return level.length > 1 && !data.standings.open_games ? { draw: { tables: [level] }, isFinal: true } : null;
}

/**
 * Returns as many pairs who have not met as can play at once. The tables are listed explicitly so that an odd one out
 * rests without a bye's free win, which after a withdrawal or a late entry only some would get. Pairing by the circle
 * method lets every pair meet in the end.
 * @param {CompetitionData} data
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
