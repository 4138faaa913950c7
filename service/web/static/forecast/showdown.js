// @ts-check
/** Evaluates a hand of Oicho-Kabu, and what a field wins from the dealer. */

import { compare, sum } from "./shared.js";

/**
 * @typedef {Api["OichoKabuHandView"]} Hand
 * @typedef {Api["OichoKabuSpecialHand"] & Api["OichoKabuPattern"]} Special
 * @typedef {Api["OichoKabuRules"] & Api["OichoKabuDeck"] & { specials: Special[] }} Rules
 *   The rules together with their deck and their special hands' patterns, strongest first.
 */

/** @type {(rules: Api["OichoKabuRules"], catalogue: Api["Catalogue"]) => Rules} */
export function withCatalogue(rules, { decks, special_hands: patterns }) {
  const specials = rules.special_hands.map((special) => ({ ...patterns[special.name], ...special }));
  return { ...rules, ...decks[rules.deck], specials: specials.sort((one, other) => other.precedence - one.precedence) };
}

/**
 * Fills in a special hand's defaults, as the service does.
 * @type {(hand: Api["OichoKabuSpecialHandInput"], catalogue: Api["Catalogue"]) => Api["OichoKabuSpecialHand"]}
 */
export function withDefaults(hand, catalogue) {
  const { only_side, pays_middle_card, spoils } = catalogue.special_hands[hand.name];
  const beats = /** @type {Api["OichoKabuSpecialHand"]["beats"]} */ (spoils);
  return {
    side: only_side ?? "both",
    ordered: false,
    ...(!pays_middle_card && { pays: 1 }),
    ...(beats && { beats }),
    ...hand,
  };
}

/** @type {(rules: Rules, card: number | null) => number} */
const cardValue = (rules, card) => (card && (card <= 10 || rules.high_cards === "number") ? card : 0);

/**
 * Returns the hand with the total and the special hand that its cards make.
 * @type {(rules: Rules, hand: Hand) => Hand}
 */
export function evaluate(rules, hand) {
  const { cards } = hand;
  if (!cards.length || cards.includes(null)) return { ...hand, total: null, special: null };
  const sides = ["both", hand.hand === "dealer" ? "dealer" : "player"];
  const special = rules.specials.find(
    (each) =>
      sides.includes(each.side ?? "both") &&
      each.cards.slice(0, each.ordered ? 1 : undefined).some((way) => String(way) === String(cards)) &&
      (!each.needs_brights || hand.brights.length === cards.length),
  );
  return { ...hand, total: sum(cards.map((card) => cardValue(rules, card))) % 10, special: special?.name ?? null };
}

/**
 * Returns what a field wins for each chip staked, which is negative when it loses.
 * @type {(rules: Rules, field: Hand, dealer: Hand) => number}
 */
export function winnings(rules, field, dealer) {
  let [ours, theirs] = [field, dealer].map((hand) => rules.specials.find((each) => each.name === hand.special));
  if (isWithdrawn(rules, field)) return 0;
  if (isWithdrawn(rules, dealer)) {
    return ours?.precedence || (ours?.name === "arashi" && rules.arashi_tie === "player") ? pays(field, ours) : 0;
  }
  if (theirs && ours?.beats?.includes(theirs.name)) return pays(field, ours);
  if (ours && theirs?.beats?.includes(ours.name)) return -pays(dealer, theirs);
  [ours, theirs] = [ours, theirs].map((special) => (special?.spoils ? undefined : special));
  const lead = compare(strength(rules, field, ours), strength(rules, dealer, theirs));
  if (lead > 0) return pays(field, ours);
  const isPush = rules.tie === "push" || (ours?.name === "arashi" && rules.arashi_tie === "push");
  return lead < 0 || !isPush ? -pays(dealer, theirs) : 0;
}

/** @type {(rules: Rules, hand: Hand) => boolean} */
function isWithdrawn(rules, { decision, cards, total, special }) {
  return decision === "escaped" || (rules.three_card_buta && cards.length === 3 && total === 0 && !special);
}

/** @type {(hand: Hand, special?: Special) => number} */
const pays = (hand, special) => (special?.pays_middle_card ? hand.cards[1] : special?.pays) ?? 1;

/** @type {(rules: Rules, hand: Hand, special?: Special) => number[]} */
function strength(rules, hand, special) {
  const [total, card, dealers] = [Number(hand.total), Number(hand.cards[0]), Number(hand.hand === "dealer")];
  if (!special) return [0, total];
  const amongArashi = {
    total: [total],
    dealer: [dealers],
    player: [1 - dealers],
    push: [],
    number: [card],
    three_high: [Number(card <= 3), card],
    two_card_total: [(2 * cardValue(rules, card)) % 10, dealers],
  };
  const amongItsKind = special.higher ? [{ card: cardValue(rules, card) % 10, total }[special.higher]] : [];
  const precedence = -rules.specials.indexOf(special);
  return [1, precedence, ...(special.name === "arashi" ? amongArashi[rules.arashi_tie] : amongItsKind)];
}
