// @ts-check

import { get, getAll } from "../lib/api.js";
import { resultChanges, useFetch } from "../lib/use-fetch.js";

/**
 * @typedef {object} CompetitionData
 * @property {Api["Competition"]} competition
 * @property {Api["Step"]} next
 * @property {Api["CompetitionStandings"]} standings
 * @property {Api["Round"][]} rounds Of a tournament that is drawn by hand. The rest are of a planned one.
 * @property {Api["TournamentDraw"][]} draws
 * @property {Api["Match"][]} matches
 * @property {Api["CompetitionStanding"][][]} tables Of each stage that has been drawn, except the plan's last.
 */

const NEWEST = 20; // competitions, among which those under way are looked for

/** @type {(id: string) => Promise<CompetitionData>} */
export async function loadCompetition(id) {
  const path = /** @type {const} */ (`/competitions/${encodeURIComponent(id)}`);
  const [competition, next, standings] = await Promise.all([get(path), get(`${path}/next`), get(`${path}/standings`)]);
  const withTables = competition.draws ? (competition.stages ?? []).slice(0, -1).slice(0, competition.stage) : [];
  const [rounds, draws, matches, tables] = await Promise.all([
    competition.rounds ? getAll(`${path}/rounds`) : [],
    competition.draws ? getAll(`${path}/draws`) : [],
    competition.draws ? getAll(`${path}/matches`) : [],
    Promise.all(withTables.map(async (_, index) => (await get(`${path}/standings`, { stage: index + 1 })).items)),
  ]);
  return { competition, next, standings, rounds, draws, matches, tables };
}

/**
 * Follows the matches of the planned tournaments that are under way. It gives nothing until they have loaded or failed.
 * @param {Query<"GET", `/competitions/${string}/matches`> | null} query Null asks for none.
 */
export function useOpenMatches(query) {
  const inputs = [JSON.stringify(query)];
  const listed = useFetch(async () => (query ? (await get("/competitions", { limit: NEWEST })).items : []), inputs);
  const open = listed.value?.filter(({ draws, closed }) => draws && !closed) ?? [];
  const load = () =>
    Promise.all(
      open.map(async (competition) => ({
        competition,
        matches: await getAll(`/competitions/${competition.id}/matches`, query ?? {}),
      })),
    );
  const { value, problem } = useFetch(load, [...inputs, String(open.map(({ id }) => id))], resultChanges());
  if (!open.length) return listed.value || listed.problem ? [] : undefined;
  return value ?? (problem && []);
}

/** @type {<T>(items: T[]) => T | undefined} */
export const latestOf = (items) => items[items.length - 1];
