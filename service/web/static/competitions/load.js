// @ts-check

import { get, getAll } from "../lib/api.js";

/** @typedef {{ competition: Api["Competition"], rounds: Api["Round"][], standings: Api["CompetitionStandings"] }} CompetitionData */

/** @type {(id: string) => Promise<CompetitionData>} */
export async function loadCompetition(id) {
  const path = /** @type {const} */ (`/competitions/${encodeURIComponent(id)}`);
  const [competition, rounds, standings] = await Promise.all([
    get(path),
    getAll(`${path}/rounds`),
    get(`${path}/standings`),
  ]);
  return { competition, rounds, standings };
}

/** Returns the competition's kind, which also names its translations. @param {Api["Competition"]} competition */
export const kindOf = ({ format, plan }) => (format === "league" ? "league" : (plan?.kind ?? "tournament"));

/** @param {Api["Round"][]} rounds */
export const latestOf = (rounds) => /** @type {Api["Round"] | undefined} */ (rounds[rounds.length - 1]);
