// @ts-check
/** The draft of a round, which decides what to ask for next and which moves to record without asking. */

import { hasStake } from "../../forecast/round.js";
import { applyMoves } from "../../recording/turns.js";
import { preferences } from "./preferences.js";

/**
 * @typedef {object} Draft
 * @property {string} round Identifies the round that it was entered for.
 * @property {string} player Who is betting.
 * @property {Api["OichoKabuStake"]["hand"]} hand The field that they are betting on.
 * @property {boolean} hasStaked They have put chips down since they were picked.
 * @property {boolean} areBetsIn
 * @property {Api["OichoKabuHandView"]["hand"]} reveal A card that is being turned up early.
 * @property {boolean} dealerWaits The dealer's card stays face down until the end.
 * @property {boolean} isDrawing
 *
 * @typedef {import("../../recording/game-store.js").GameStore<Api["OichoKabuGame"], Draft>} GameStore
 */

const CHIP_BUTTONS = 5;

/** @type {(store: GameStore) => Partial<Draft>} */
export function draftOf({ game, draft }) {
  const { last_settlement: settled, round: open } = game.state;
  const round = [settled?.number, open?.dealer, open?.hands.slice(0, 4).map(({ cards }) => cards[0])].join(" ");
  return draft.round === round ? draft : { round };
}

/**
 * Records these moves, and the implied moves that follow them.
 * @type {(store: GameStore, moves: Move[], changes?: Partial<Draft>) => void}
 */
export function record(store, moves, changes = {}) {
  const events = [...moves];
  let { game } = applyMoves(store.game, moves);
  for (let move = impliedMove(game); move; move = impliedMove(game)) {
    events.push(move);
    ({ game } = applyMoves(game, [move]));
  }
  store.tap({ events, draft: { ...draftOf(store), reveal: undefined, ...changes } });
}

/**
 * Returns the next move if it needs no tap: a face-down card, a field that nobody backs, or a stand that is the only
 * choice.
 * @type {(game: Api["OichoKabuGame"], areBetsIn?: boolean) => Move | undefined}
 */
export function impliedMove(game, areBetsIn = false) {
  const { round } = game.state;
  if (!round?.due || (round.step === "betting" && !areBetsIn)) return undefined;
  const [deal, stand] = [
    game.next.find(({ type }) => type === "deal"),
    game.next.find((offer) => offer.type === "stand"),
  ];
  const wanted = preferences.value ?? {};
  const isAsked = hasStake(round, round.due) ? wanted.seen : wanted.unbacked;
  if (deal?.type === "deal" && deal.face_down)
    return isAsked ? undefined : { type: "deal", hand: round.due, card: null };
  const hasChoice = (deal || possibleEscape(game)) && (isAsked || hasStake(round, round.due));
  return hasChoice ? undefined : stand;
}

/**
 * Returns the escape offer if the hand could be a 4 and a 6. The service offers one over any face-down card.
 * @param {Api["OichoKabuGame"]} game
 */
export function possibleEscape({ next, state }) {
  const offer = next.find((each) => each.type === "escape");
  const known =
    state.round?.hands.find(({ hand }) => hand === offer?.hand)?.cards.filter((card) => card !== null) ?? [];
  const hidden = next.filter((each) => each.type === "reveal").find(({ hand }) => hand === offer?.hand);
  const fits = known.length === 2 || ([4, 6].includes(known[0]) && hidden?.cards.includes(10 - known[0]));
  return fits ? offer : undefined;
}

/**
 * Returns the face-down card to ask for: one that was tapped, the dealer's on their turn, or at the end those with a
 * stake.
 * @param {GameStore} store
 */
export function pendingReveal(store) {
  const [{ round }, draft, reveals] = [store.game.state, draftOf(store), store.offers("reveal")];
  const isDealersTurn = round?.due === "dealer" && round.step === "second_card" && !draft.dealerWaits;
  return (
    reveals.find(({ hand }) => hand === draft.reveal) ??
    reveals.find(({ hand }) => (isDealersTurn ? hand === "dealer" : round && !round.due && hasStake(round, hand)))
  );
}

/** Returns the number of the round that is open, or comes next. @param {Api["OichoKabuGame"]} game */
export const roundNumber = ({ state }) => (state.last_settlement?.number ?? 0) + 1;

/** Returns the chips to offer: the largest of 1, 2, 5, 10… that leave room for a second bet. @param {number} limit */
export function chipsFor(limit) {
  const all = Array.from({ length: 28 }, (_, step) => [1, 2, 5][step % 3] * 10 ** Math.floor(step / 3));
  const largest = all
    .filter((chips, step) => chips <= limit && (chips <= limit / 2 || step < CHIP_BUTTONS))
    .slice(-CHIP_BUTTONS);
  // A chip of 1 makes any amount. A phone has room for it until the others need four digits.
  return largest[0] > 1 && largest.every((chips) => chips < 1000) ? [1, ...largest] : largest;
}
