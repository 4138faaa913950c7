import { html } from "../../vendor/htm-preact.js";
import { list, signed, t, term } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";
import { Figures } from "../../parts/figures.js";

export { Table } from "./table.js";

export const formatScore = signed;

export function scores({ state }) {
  return state.balances.map(({ player, chips }) => ({ player, score: chips, active: player === state.round?.dealer }));
}

/** A stand, when that hand has no other choice. */
export function forcedMove(next) {
  const stand = next.find((offer) => offer.type === "stand");
  return !next.some((offer) => offer.type === "deal" || offer.type === "escape") && stand;
}

export const stayed = ({ state }) => state.seated;

export const choicesToCorrect = () => ({ hand: ["field_1", "field_2", "field_3", "field_4", "dealer"] });

/** What a move may be corrected to: itself, and for a hand's decision also the opposite one. */
export function formsOf(move, { rules }) {
  const { type, hand, at } = move;
  const flagged = (card) => (rules.deck.startsWith("hanafuda") ? { ...card, bright: card.bright ?? false } : card);
  if (type === "stand" || type === "escape") return [move, flagged({ type: "deal", hand, card: null, at })];
  if (type === "deal") return [flagged(move), { type: "stand", hand, at }];
  return [type === "reveal" ? flagged(move) : move];
}

export function inWords(move, game) {
  return t(`kabu.said.${move.type}${move.dealer ? "_by" : ""}`, {
    ...move,
    name: nameIn(game, move.dealer ?? move.player),
    hand: term(move.hand),
    card: (move.card ?? t("kabu.face_down")) + (move.bright ? " ★" : ""),
    reason: term(move.reason),
    nets: list((move.bets ?? []).map((bet) => `${nameIn(game, bet.player)} ${signed(bet.net)}`)),
  });
}

export function Details({ details }) {
  const { special_hands: hands, ...figures } = details;
  return html`
    <${Figures} figures=${figures} />
    <${Figures} title=${term("special_hands")} figures=${hands} small />
  `;
}
