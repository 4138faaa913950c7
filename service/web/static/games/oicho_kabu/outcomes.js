// @ts-check
/** Says in words how a settled bet came out. */

import { currentSession } from "../../lib/club.js";
import { number, t } from "../../lib/i18n.js";

/**
 * @typedef {Api["OichoKabuHandView"]} Hand
 * @typedef {Api["OichoKabuSettledBet"]} Bet
 */

/** Returns the stake, and how many times it was won or lost. @param {Bet} bet */
export const stakeOf = ({ chips, net }) =>
  net ? `${number(chips)} × ${number(Math.abs(net) / chips)}` : t("kabu.stake_back", { chips: number(chips) });

/**
 * Returns the words for a field that tied with the dealer, if it did. It goes by the cards and the outcome, since the
 * rules may have been changed since.
 * @type {(field: Hand, round: { hands: Hand[], bets: (Bet | Api["OichoKabuStake"])[] }) => string | undefined}
 */
export function tieOf(field, { hands, bets }) {
  const bet = bets.find(({ hand }) => hand === field.hand);
  const dealer = hands[hands.length - 1];
  if (!bet || !("net" in bet) || bet.net > 0 || [field, dealer].some(({ decision }) => decision === "escaped")) return;
  if (strengthOf(field) !== strengthOf(dealer)) return;
  if (!bet.net) return t("kabu.tie");
  return field.special === "arashi" ? t("kabu.tie_arashi") : t("kabu.tie_dealer");
}

/** @param {Hand} hand */
function strengthOf({ special, total, cards }) {
  const pattern = special && currentSession().catalogue.special_hands[special];
  if (!pattern || pattern.spoils) return total;
  return `${special} ${pattern.higher && { card: cards[0], total }[pattern.higher]}`;
}
