// @ts-check
/** An open round of Oicho-Kabu: what its moves do, and which it offers. */

import { range, sum } from "./shared.js";
import { evaluate } from "./showdown.js";

/**
 * @typedef {Api["OichoKabuRoundView"]} Round
 * @typedef {import("./showdown.js").Rules} Rules
 * @typedef {import("./showdown.js").Hand} Hand
 * @typedef {Of<Api["OichoKabuMove"], "deal" | "reveal" | "stand" | "escape">} HandMove
 */

/** @type {Api["OichoKabuStake"]["hand"][]} */
export const FIELDS = ["field_1", "field_2", "field_3", "field_4"];
/** @type {Hand["hand"][]} */
export const HANDS = [...FIELDS, "dealer"];

/**
 * Says whether chips are at stake on this hand. They always are on the dealer's.
 * @type {(round: Round, hand: Hand["hand"]) => boolean}
 */
export const hasStake = (round, hand) => hand === "dealer" || round.bets.some((bet) => bet.hand === hand);

/** @type {(rules: Rules, dealer: string) => Round} */
export function newRound(rules, dealer) {
  const hands = HANDS.map((hand) => ({ hand, cards: [], total: null, special: null, brights: [], decision: null }));
  return { dealer, ...progress(hands), bets: [], chips_left: rules.limit, backed_field_revealed: false };
}

/** @type {(round: Round, bet: Api["OichoKabuBet"]) => Round} */
export function stake(round, { player, hand, chips }) {
  const earlier = round.bets.find((bet) => bet.player === player && bet.hand === hand);
  const bets = earlier
    ? round.bets.map((bet) => (bet === earlier ? { ...bet, chips: bet.chips + chips } : bet))
    : [...round.bets, { player, hand, chips }];
  return { ...round, bets, chips_left: round.chips_left - chips };
}

/** @type {(rules: Rules, round: Round, move: HandMove) => Round} */
export function playHand(rules, round, move) {
  const hands = round.hands.map((hand) => (hand.hand === move.hand ? evaluate(rules, changed(hand, move)) : hand));
  const revealsBacked = move.type === "reveal" && move.hand !== "dealer" && hasStake(round, move.hand);
  return { ...round, ...progress(hands), backed_field_revealed: round.backed_field_revealed || revealsBacked };
}

/** @type {(hand: Hand, move: HandMove) => Hand} */
function changed(hand, move) {
  if (!("card" in move)) return { ...hand, decision: move.type === "stand" ? "stood" : "escaped" };
  const brights = move.bright && move.card ? [...hand.brights, move.card] : hand.brights;
  if (move.type === "reveal") return { ...hand, brights, cards: hand.cards.map((card) => card ?? move.card) };
  return { ...hand, brights, cards: [...hand.cards, move.card], decision: hand.cards.length === 2 ? "drew" : null };
}

/** @type {(hands: Hand[]) => Pick<Round, "step" | "due" | "hands">} */
function progress(hands) {
  const empty = hands.find((hand) => !hand.cards.length);
  if (empty) return { step: "first_cards", due: empty.hand, hands };
  const due = hands.find((hand) => !hand.decision);
  if (!due) return { step: "reveals", due: null, hands };
  const step = due.cards.length === 2 ? "decision" : due.hand === "field_1" ? "betting" : "second_card";
  return { step, due: due.hand, hands };
}

/** @type {(rules: Rules, round: Round, seated: string[]) => Generator<Api["OichoKabuOffer"]>} */
export function* roundOffers(rules, round, seated) {
  const { step, hands, chips_left } = round;
  const seen = hands.flatMap((hand) => hand.cards);
  const cards = range(1, rules.highest).filter((card) => sum(seen.map((each) => Number(each === card))) < 4);
  const brights = rules.brights.filter((card) => cards.includes(card) && !hands.some((h) => h.brights.includes(card)));
  if (step === "betting" && chips_left) {
    yield { type: "bet", players: seated.filter((player) => player !== round.dealer), chips_left, hands: FIELDS };
  }
  for (const due of hands.filter((hand) => hand.hand === round.due)) {
    const { hand } = due;
    if ((step !== "betting" || round.bets.length) && isLegal(rules, round, due, { type: "deal", hand, card: null })) {
      yield { type: "deal", hand, cards, brights, face_down: due.cards.length === (hand === "dealer" ? 0 : 1) };
    }
    for (const type of /** @type {const} */ (["stand", "escape"])) {
      if (step === "decision" && isLegal(rules, round, due, { type, hand })) yield { type, hand };
    }
  }
  for (const hidden of hands.filter((hand) => hand.cards.includes(null))) {
    const { hand } = hidden;
    const [plain, bright] = [cards, brights].map((numbers) =>
      numbers.filter((card) =>
        isLegal(rules, round, hidden, { type: "reveal", hand, card, bright: numbers === brights }),
      ),
    );
    if (plain.length || bright.length) yield { type: "reveal", hand, cards: plain, brights: bright };
  }
  yield { type: "redeal", reason: "misdeal" };
  if (rules.minso && step !== "first_cards" && !round.backed_field_revealed) yield { type: "redeal", reason: "minso" };
  const dealt = hands.slice(0, 4).flatMap((hand) => hand.cards);
  const alike = Math.max(...dealt.map((card) => dealt.filter((each) => each === card).length));
  if (rules.redeal_alike && dealt.length === 4 && alike >= rules.redeal_alike)
    yield { type: "redeal", reason: "alike" };
}

/**
 * Says whether a move obeys the draw limits, and whether an escape can have its 4 and 6.
 * @type {(rules: Rules, round: Round, hand: Hand, move: HandMove) => boolean}
 */
function isLegal(rules, round, before, move) {
  const hand = changed(before, move);
  const isDealer = hand.hand === "dealer";
  if (hand.decision === "escaped") {
    const isAllowed = rules.shiroku_escape === "both" || (rules.shiroku_escape === "player" && !isDealer);
    const mayFit = hand.cards.includes(null) || String([...hand.cards].sort()) === "4,6";
    return isAllowed && hasStake(round, hand.hand) && mayFit;
  }
  const limit = isDealer ? rules.dealer_draw : rules.player_draw;
  const { total, special } = evaluate(rules, { ...hand, cards: hand.cards.slice(0, 2) });
  if (!hand.decision || total === null || limit === "free" || !hasStake(round, hand.hand)) return true;
  return hand.decision === "stood" ? total > 3 || special !== null : total < 7 || limit !== "bound";
}
