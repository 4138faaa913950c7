// @ts-check
/** A season is a range of nights, perhaps of one game. */

import { formatDate, t, term } from "./i18n.js";

/** @param {number} year */
export const wholeYear = (year) => ({ from: `${year}-01-01`, to: `${year}-12-31` });

/** @param {{ from?: string | null, to?: string | null, game_type?: string | null }} season */
export function seasonName({ from, to, game_type }) {
  const year = from?.endsWith("-01-01") && to === `${from.slice(0, 4)}-12-31` && from.slice(0, 4);
  const range = [from, to].map((night) => (night ? formatDate(night) : "…")).join(" – ");
  return (year || (from || to ? range : t("season.all_time"))) + (game_type ? ` · ${term(game_type)}` : "");
}
