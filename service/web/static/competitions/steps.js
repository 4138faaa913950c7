// @ts-check
/** What a tournament's plan calls for next. */

import { latestOf } from "./reading.js";

/** @typedef {{ draw: Api["NewRound"], isFinal?: boolean }} Step */

/** @type {Record<string, (whole: import("./reading.js").Whole, plan: Api["Plan"]) => Step | null>} */
const NEXT = {
  qualifying({ competition: { stage, entrants }, rounds }, { table_size, finalists, rounds: planned }) {
    if (rounds.length < planned) return { draw: { table_size, seating: "mixed" } };
    const advance = { top: Math.min(finalists, entrants.length) };
    return stage > 1 ? null : { draw: { table_size: finalists, seating: "seeded", advance }, isFinal: true };
  },
  round_robin({ competition: { entrants }, rounds }) {
    const pairs = rounds.flatMap(({ tables }) => tables.map(({ players }) => [...players].sort()));
    const met = new Set(pairs.filter((pair) => pair.every((each) => entrants.includes(each))).map(String));
    const isOver = rounds.length && met.size >= (entrants.length * (entrants.length - 1)) / 2;
    return isOver ? null : { draw: { table_size: 2, seating: "mixed" } };
  },
  swiss({ rounds }, { table_size, rounds: planned }) {
    return rounds.length < planned ? { draw: { table_size, seating: rounds.length ? "by_standing" : "mixed" } } : null;
  },
  knockout({ competition: { entrants }, rounds }) {
    const latest = latestOf(rounds);
    const sides = latest ? [...latest.tables.map(({ players }) => players), ...latest.byes.map((bye) => [bye])] : [];
    const left = latest ? sides.filter((side) => side.some((each) => entrants.includes(each))).length : entrants.length;
    const draw = /** @type {const} */ ({
      table_size: 2,
      seating: "seeded",
      ...(latest && { advance: { per_table: 1 } }),
    });
    return latest && left < 2 ? null : { draw, isFinal: left === 2 };
  },
};

/** Null when all that remains is to close it. @param {import("./reading.js").Whole} whole */
export function nextStep(whole) {
  const { plan, format } = whole.competition;
  if (format === "league") return null;
  return plan && NEXT[plan.kind] ? NEXT[plan.kind](whole, plan) : /** @type {Step} */ ({ draw: {} });
}

/** Whoever is first once nothing is left to play. @param {import("./reading.js").Whole} whole */
export function championsOf(whole) {
  const { competition, standings } = whole;
  const isOver = competition.format === "tournament" && !standings.open_games && !nextStep(whole);
  return competition.closed || isOver
    ? standings.items.filter((row) => row.rank === 1 && row.games + row.wins > 0)
    : [];
}
