// @ts-check
/** Tells a game that was copied from paper from one that was played at the tablet. */

import { now } from "../lib/api.js";
import { nightOf } from "../lib/club.js";
import { formatDate, t } from "../lib/i18n.js";

/** @param {Game} game */
export function hasOnlyTotals(game) {
  const hasPlay =
    game.game_type === "cacho"
      ? game.state.ended_by !== "called" || game.state.sheets.some(({ boxes }) => Object.values(boxes).some(Boolean))
      : game.state.last_settlement;
  return game.results.length > 0 && !hasPlay;
}

/** Returns how a game was recorded, as the New game page calls it. @param {import("./optimistic.js").CachedGame} cached */
export function wayOf({ game, past }) {
  if (hasOnlyTotals(game)) return "totals";
  const isFree = game.game_type === "cacho" && game.rules.turns === "free";
  return isFree && !past.some(({ entry }) => entry.type === "roll") ? "sheet" : "live";
}

/** @param {string} night */
export const nightName = (night) => (night === nightOf(now()) ? t("tonight") : formatDate(night));
