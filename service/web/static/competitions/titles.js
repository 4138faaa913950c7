// @ts-check
/** Words for a competition, its stages and its matches. */

import { formatDate, t, term } from "../lib/i18n.js";
import { roundName } from "../lib/names.js";

/** The ready-made formats, by the kinds of their stages. @type {Record<string, string>} */
const FORMATS = {
  "tables,tables": "qualifying",
  groups: "round_robin",
  swiss: "swiss",
  knockout: "knockout",
  "groups,knockout": "championship",
};

/**
 * Returns the competition's kind, which also names its translations.
 * @param {Pick<Api["Competition"], "format" | "plan" | "stages">} competition
 */
export const kindOf = ({ format, plan, stages }) =>
  format === "league" ? "league" : (plan?.kind ?? FORMATS[String(stages?.map(({ kind }) => kind))] ?? "tournament");

/** @param {Api["Competition"]} competition */
export function summaryOf(competition) {
  const { game_type, teams, from, to, best, min_games, closed } = competition;
  const parts = [
    term(kindOf(competition)),
    term(game_type),
    teams && t("new.teams"),
    (from || to) && [from, to].map((each) => (each ? formatDate(each) : "…")).join(" – "),
    best && t("cup.best", { count: best }),
    min_games && t("cup.least", { count: min_games }),
    closed && t("cup.closed"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @type {(stages: Api["Stage"][], number: number) => boolean} */
export const isFinalTable = (stages, number) =>
  number > 1 && number === stages.length && stages[number - 1].kind === "tables" && stages[number - 1].rounds === 1;

/** @type {(stages: Api["Stage"][] | null | undefined, number: number) => string} */
export function stageName(stages, number) {
  const stage = stages?.[number - 1];
  if (!stages || !stage) return t("cup.stage", { stage: number });
  const kind = stage.kind === "groups" && (stage.groups ?? 1) === 1 ? "round_robin" : stage.kind;
  return stage.name ?? (isFinalTable(stages, number) ? t("cup.final") : term(kind, "stage"));
}

/** @type {(competition: Api["Competition"], match: Api["Match"]) => string} */
export function matchName({ stages }, match) {
  if (stages && isFinalTable(stages, match.stage)) return stageName(stages, match.stage);
  const hasGroups = (stages?.[match.stage - 1].groups ?? 1) > 1;
  return (hasGroups ? `${t("cup.group", { group: match.group })} · ` : "") + roundName(match);
}

/** Returns the label of the button that makes the next draw. @param {import("./load.js").CompetitionData} data */
export function drawLabel({ competition: { stages }, next: { stage, number, is_final } }) {
  const { kind, groups } = stages?.[stage - 1] ?? {};
  if (is_final || (stages && isFinalTable(stages, stage))) return t("cup.draw_final");
  if (kind === "knockout") return t("cup.draw_bracket");
  if (kind === "groups") return t(groups === 1 ? "cup.draw_matches" : "cup.draw_groups");
  return t("cup.draw", { number });
}

/** @type {(one: { table?: string | null }, other: { table?: string | null }) => number} */
export const byTable = (one, other) => (one.table ?? "").localeCompare(other.table ?? "", "en", { numeric: true });
