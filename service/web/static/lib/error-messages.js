// @ts-check
/** Turns a problem document into a message in the user's language. */

import { hasTranslation, t, term } from "./i18n.js";

/** The service describes an invalid field in English only. These patterns pick the translation for each message. */
const FIELD_ERRORS = Object.entries({
  between: /greater than or equal to (?<low>-?\d+) and less than or equal to (?<high>\d+)/,
  at_least: /greater than or equal to (?<low>-?\d+)/,
  decimals: /two decimals/,
  whole_number: /valid integer/,
  needed: /Missing data|may not be null|not be blank|needs at least one/,
  too_long: /at most (?<high>\d+) characters/,
  too_few: /at least (?<low>\d+) of them/,
  too_many: /at most (?<high>\d+)/,
  twice: /same one twice|listed twice|only once/,
  characters: /control characters|broken Unicode/,
  time_zone: /time zone such as/,
  time_of_day: /time of day/,
  date: /date such as|must be in |out of range|time with its offset|years 1900/,
  after_to: /not be after/,
  ahead: /day ahead/,
  hanafuda: /needs a hanafuda/,
  ranks: /Ranks are for/,
  same_people: /same people/,
});

/** @param {{ code: string } & Partial<Pick<import("./api.js").Problem, "detail" | "errors" | "hand">>} problem */
export function errorMessage({ code, detail, errors, hand }) {
  if (errors) return Object.entries(errors).map(fieldMessage).join(" ");
  if (!hasTranslation(`refused.${code}`)) return detail ?? t("refused.internal_error");
  const reason = t(`refused.${code}`);
  return hand ? t("kabu.refusal", { hand: term(hand), reason }) : reason;
}

/** @param {[string, string[]]} error */
function fieldMessage([path, [message]]) {
  const [name, pattern] = FIELD_ERRORS.find(([, each]) => each.test(message)) ?? ["other"];
  const reason = t(`invalid.${name}`, pattern?.exec(message)?.groups);
  const labels = path.split(".").filter((part) => hasTranslation(`term.${part}`));
  return labels.length ? t("invalid.in", { field: labels.map((part) => term(part)).join(" › "), reason }) : reason;
}
