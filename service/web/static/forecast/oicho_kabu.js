// @ts-check

import { hasStake, newRound, playHand, roundOffers, stake } from "./round.js";
import { draw, MAX_SEATED, range, ranked, resultsOf, sum } from "./shared.js";
import { winnings, withCatalogue, withDefaults } from "./showdown.js";

/**
 * @typedef {Api["OichoKabuTable"]} State
 * @typedef {import("./showdown.js").Rules} Rules
 * @typedef {import("./index.js").Prediction} Prediction
 */

/** @type {(rules: Api["OichoKabuRules"], players: string[], catalogue: Api["Catalogue"]) => Prediction} */
export function begin(rules, players, catalogue) {
  const balances = players.map((player) => ({ player, chips: 0 }));
  const lot = { waiting: players, drawn: [], begun: false };
  const state = {
    round: null,
    last_settlement: null,
    balances,
    settle_up: [],
    seated: players,
    lot,
    last_dealer: null,
    paid: [],
    first_rules: null,
    next_dealers: only(players[0]),
  };
  return prediction(withCatalogue(rules, catalogue), state, false);
}

/** @type {(game: Api["OichoKabuGame"], move: Api["OichoKabuMove"], catalogue: Api["Catalogue"]) => Prediction} */
export function after(game, move, catalogue) {
  // A game that was cached before the service gave `next_dealers` has none.
  const state = { ...game.state, next_dealers: game.state.next_dealers ?? only(usualDealer(game.state)) };
  if (move.type === "change_rules") {
    const rules = changed(game.rules, move.rules, catalogue);
    const first_rules = state.first_rules ?? game.rules;
    return { ...prediction(withCatalogue(rules, catalogue), { ...state, lot: null, first_rules }, false), rules };
  }
  const rules = withCatalogue(game.rules, catalogue);
  const isOver = game.status === "finished" || move.type === "finish" || move.type === "result";
  const seen = prediction(rules, apply(rules, state, move), isOver);
  if (move.type === "result") return { ...seen, results: resultsOf(move.scores, seen.players) };
  return move.type === "pay" ? { ...seen, results: game.results } : seen;
}

/** @type {(rules: Api["OichoKabuRules"], changes: Api["OichoKabuRulesInput"], catalogue: Api["Catalogue"]) => Api["OichoKabuRules"]} */
function changed(rules, { preset, ...options }, catalogue) {
  const presets = catalogue.items.find(({ game_type }) => game_type === "oicho_kabu")?.presets;
  const chosen = { ...rules, ...presets?.find(({ name }) => name === preset)?.rules, ...options };
  return { ...chosen, special_hands: chosen.special_hands.map((hand) => withDefaults(hand, catalogue)) };
}

/** @type {(rules: Rules, before: State, move: Exclude<Api["OichoKabuMove"], { type: "change_rules" }>) => State} */
function apply(rules, before, move) {
  const state = { ...before, lot: null };
  const round = /** @type {Api["OichoKabuRoundView"]} */ (state.round);
  switch (move.type) {
    case "lot": {
      const lot = draw(before.lot, { player: move.player, number: move.card }, Math.min);
      return typeof lot === "string" ? { ...state, last_dealer: lot, next_dealers: only(lot) } : { ...state, lot };
    }
    case "open_round": {
      const dealer = move.dealer ?? usualDealer(state);
      return { ...state, last_dealer: dealer, next_dealers: only(dealer), round: newRound(rules, dealer) };
    }
    case "bet":
      return { ...state, round: stake(round, move) };
    case "redeal":
      return { ...state, round: null };
    case "mark_round":
      return settle(state, move.dealer ?? usualDealer(state), [], move.bets);
    case "join": {
      const isNew = !state.balances.some(({ player }) => player === move.player);
      const balances = isNew ? [...state.balances, { player: move.player, chips: 0 }] : state.balances;
      const paid = isNew && state.paid.length ? [...state.paid, { player: move.player, chips: 0 }] : state.paid;
      const next_dealers = state.seated.length ? state.next_dealers : only(move.player);
      return { ...state, seated: [...state.seated, move.player], balances, paid, next_dealers };
    }
    case "leave": {
      const [stays, in_turn] = [state.next_dealers.stays, state.next_dealers.in_turn].map((player) =>
        player === move.player ? nextSeat(state, player) : player,
      );
      const seated = state.seated.filter((player) => player !== move.player);
      return { ...state, seated, next_dealers: { stays, in_turn } };
    }
    case "pay": {
      const paid = state.balances.map(({ player }, seat) => {
        const sign = Number(player === move.from) - Number(player === move.to);
        return { player, chips: (state.paid[seat]?.chips ?? 0) + sign * move.chips };
      });
      return { ...before, paid, settle_up: reduced(state.settle_up, move) ?? settleUp(state.balances, paid) };
    }
    case "result": {
      const balances = state.balances.map(({ player }) => {
        return { player, chips: move.scores.find((each) => each.player === player)?.score ?? 0 };
      });
      return { ...state, balances, settle_up: settleUp(balances, []) };
    }
    case "finish":
      return state;
    default:
      return settleIfShown(rules, state, playHand(rules, round, move));
  }
}

/** @type {(state: State) => string} */
const usualDealer = ({ seated, last_dealer }) => seated.find((player) => player === last_dealer) ?? seated[0];

/** @type {(player: string) => State["next_dealers"]} */
const only = (player) => ({ stays: player, in_turn: player });

/** @type {(state: State, player: string) => string} */
const nextSeat = ({ seated }, player) => seated[(seated.indexOf(player) + 1) % seated.length];

/** @type {(rules: Rules, state: State, round: Api["OichoKabuRoundView"]) => State} */
function settleIfShown(rules, state, round) {
  const hands = Object.fromEntries(round.hands.map((hand) => [hand.hand, hand]));
  const isHidden = round.hands.some(({ hand, cards }) => cards.includes(null) && hasStake(round, hand));
  if (round.due || isHidden) return { ...state, round };
  const bets = round.bets.map((bet) => ({ ...bet, net: bet.chips * winnings(rules, hands[bet.hand], hands.dealer) }));
  return settle(state, round.dealer, round.hands, bets);
}

/** @type {(state: State, dealer: string, hands: Api["OichoKabuHandView"][], bets: Api["OichoKabuMarkedBetInput"][]) => State} */
function settle(state, dealer, hands, bets) {
  /** @type {Api["OichoKabuSettledBet"][]} */
  const settled = bets.map(({ player, hand = null, chips, net }) => {
    return { player, hand, chips, outcome: net > 0 ? "win" : net < 0 ? "lose" : "push", net };
  });
  const balances = state.balances.map(({ player, chips }) => {
    const nets = bets.map((bet) => (player === dealer ? -bet.net : player === bet.player ? bet.net : 0));
    return { player, chips: chips + sum(nets) };
  });
  const last_settlement = { number: (state.last_settlement?.number ?? 0) + 1, dealer, hands, bets: settled };
  return {
    ...state,
    round: null,
    last_dealer: dealer,
    next_dealers: { stays: dealer, in_turn: nextSeat(state, dealer) },
    last_settlement,
    balances,
    settle_up: settleUp(balances, state.paid),
  };
}

/**
 * Returns the payments that clear the debts: the biggest loser pays the biggest winner, and so on.
 * @type {(balances: State["balances"], paid: State["paid"]) => State["settle_up"]}
 */
function settleUp(balances, paid) {
  const owed = balances.map(({ player, chips }, seat) => ({ player, chips: chips + (paid[seat]?.chips ?? 0) }));
  const payments = [];
  while (owed.some(({ chips }) => chips)) {
    const payer = owed.reduce((worst, each) => (each.chips < worst.chips ? each : worst));
    const payee = owed.reduce((best, each) => (each.chips > best.chips ? each : best));
    const chips = Math.min(-payer.chips, payee.chips);
    payments.push({ from: payer.player, to: payee.player, chips });
    payer.chips += chips;
    payee.chips -= chips;
  }
  return payments;
}

/**
 * Returns the debts after a payment of all or part of one of them, or undefined if it is any other payment.
 * @type {(debts: State["settle_up"], made: State["settle_up"][number]) => State["settle_up"] | undefined}
 */
export function reduced(debts, { from, to, chips }) {
  const line = debts.find((debt) => debt.from === from && debt.to === to && chips <= debt.chips);
  const left = debts.map((debt) => (debt === line ? { ...debt, chips: debt.chips - chips } : debt));
  return line && left.filter((debt) => debt.chips);
}

/** @type {(rules: Rules, state: State, isOver: boolean) => Prediction} */
function prediction(rules, state, isOver) {
  const scores = state.balances.map(({ player, chips }) => ({ player, score: chips, strength: [chips] }));
  const [players, results] = [scores.map(({ player }) => player), state.last_settlement ? ranked(scores) : []];
  /** @type {Api["OichoKabuAlso"][]} */
  const also = [{ type: "pay", players }];
  if (!isOver && !state.round && !state.lot?.begun) also.push({ type: "change_rules" });
  if (state.lot && !state.lot.begun && !state.paid.length) also.push({ type: "result", players });
  return { state, players, isOver, results, next: isOver ? [] : [...offers(rules, state)], also };
}

/** @type {(rules: Rules, state: State) => Generator<Api["OichoKabuOffer"]>} */
function* offers(rules, state) {
  const { lot, round, seated } = state;
  const proposed_dealer = state.next_dealers[rules.deal_passes === "in_turn" ? "in_turn" : "stays"];
  const dealing = seated.length >= 2 && { dealers: seated, usual_dealer: usualDealer(state), proposed_dealer };
  for (const player of lot?.waiting ?? []) yield { type: "lot", player, cards: range(1, rules.highest) };
  if (lot?.begun) return;
  if (round) {
    yield* roundOffers(rules, round, seated);
  } else {
    if (dealing) yield { type: "open_round", ...dealing };
    if (seated.length < MAX_SEATED) yield { type: "join", seated };
    for (const player of seated) yield { type: "leave", player };
    yield { type: "finish" };
  }
  if (dealing) yield { type: "mark_round", ...dealing, chips_left: rules.limit };
}
