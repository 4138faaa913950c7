// @ts-check

import { sum } from "./shared.js";

/**
 * Says whether `next` or `also` offers this move. Only such a move can be forecast.
 * @param {Game} game
 * @param {GameEvent} event
 * @returns {event is Move}
 */
export function isOffered(game, event) {
  /** @type {Record<string, any>} */
  const move = event;
  /** @type {Record<string, any>[]} */
  const offers = [...game.next, ...game.also];
  const settled = ["type", "player", "hand", "reason"];
  return (
    event.type !== "undo" &&
    offers.some((offer) => settled.every((name) => !(name in offer) || offer[name] === move[name]) && fits(offer, move))
  );
}

/** @type {(offer: Record<string, any>, move: Record<string, any>) => boolean} */
function fits(offer, move) {
  if (offer.type === "pay")
    return move.from !== move.to && [move.from, move.to].every((each) => offer.players.includes(each));
  if (offer.type === "result") {
    /** @type {Api["Total"][]} */
    const totals = move.scores;
    const isEveryone = String(totals.map(({ player }) => player).sort()) === String([...offer.players].sort());
    const scores = totals.map(({ score }) => score);
    return isEveryone && (offer.highest ? scores.every((score) => score >= 0 && score <= offer.highest) : !sum(scores));
  }
  if (offer.count) return move.dice.length === offer.count;
  if (offer.among) {
    /** @type {(dice: number[], face: number) => number} */
    const count = (dice, face) => dice.filter((each) => each === face).length;
    const onTable = (/** @type {number} */ face) => count(move.dice, face) <= count(offer.among, face);
    return offer.counts.includes(move.dice.length) && move.dice.every(onTable);
  }
  if (offer.choices) {
    const isIt = (/** @type {Api["CachoChoice"]} */ { box, points }) =>
      box === move.box && points === (move.points ?? points);
    return offer.choices.some(isIt);
  }
  if (offer.cards) {
    return move.card === null ? offer.face_down : offer[move.bright ? "brights" : "cards"].includes(move.card);
  }
  if (offer.players) return offer.players.includes(move.player) && move.chips <= offer.chips_left;
  if (offer.dealers) {
    /** @type {Api["OichoKabuMarkedBet"][]} */
    const bets = move.bets ?? [];
    const dealer = move.dealer ?? offer.usual_dealer;
    const mayBet = bets.every(({ player }) => player !== dealer && offer.dealers.includes(player));
    const staked = sum(bets.map((bet) => bet.chips));
    return offer.dealers.includes(dealer) && mayBet && staked <= (offer.chips_left ?? 0);
  }
  return !offer.seated?.includes(move.player);
}
