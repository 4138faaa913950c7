// @ts-check
/** Describes a round for the timeline, and edits it as a form. */

import { PlayerPicker } from "../../components/player-picker.js";
import { FIELDS, HANDS } from "../../forecast/round.js";
import { sum } from "../../forecast/shared.js";
import { describeEvent } from "../../lib/describe-event.js";
import { list, number, signed, t, term } from "../../lib/i18n.js";
import { isEqual, replaced } from "../../lib/lists.js";
import { nameIn } from "../../lib/names.js";
import { applyMoves } from "../../recording/turns.js";
import { Checkbox, Select } from "../../ui/controls.js";
import { html } from "../../vendor/htm-preact.js";
import { Bets, betsOf, rowsOf } from "./bets.js";
import { facesIn } from "./cards.js";
import { roundNumber } from "./draft.js";
import { stakeOf, tieOf } from "./outcomes.js";

/**
 * @typedef {import("../../recording/turns.js").Turn<Api["OichoKabuGame"]>} Turn
 * @typedef {{ card: number | null, bright?: boolean } | "stand" | "escape" | undefined} Slot Undefined means not yet dealt or decided.
 * @typedef {import("./bets.js").Stakes & { hands: Slot[][], isWritten: boolean }} Draft Three slots for each of `HANDS`.
 */

/** @type {(turn: Turn) => import("../index.js").Editor<Draft> | null} */
export function editorOf(turn) {
  const { moves, before, after } = turn;
  if (moves[0].type !== "open_round" && moves[0].type !== "mark_round") return null;
  const last = moves[moves.length - 1];
  const settled = after.state.last_settlement !== before.state.last_settlement ? after.state.last_settlement : null;
  const round = settled ?? after.state.round ?? applyMoves(before, moves.slice(0, -1)).game.state.round;
  if (!round) return null;
  const payments = moves.filter((move) => move.type === "pay"); // made during the round, and no part of it
  const title = t("kabu.round", { number: roundNumber(before) });
  return {
    name: `round ${settled?.number}`,
    title: settled ? title : `${title} · ${last.type === "redeal" ? describeEvent(last, after) : term("playing")}`,
    detail: describeRound(after, round),
    outcome: settled ? `${term("dealer")} ${signed(-sum(settled.bets.map((bet) => bet.net)))}` : "",
    draft: {
      dealer: round.dealer,
      rows: rowsOf(round.bets, before.state.seated),
      hands: HANDS.map((_, index) => slotsOf(round.hands[index])),
      isWritten: last.type === "mark_round",
    },
    movesOf: (draft) => [
      ...withSeats(turn, draft, draft.isWritten ? written(draft) : played(draft, last)),
      ...payments,
    ],
    struckOut: payments,
    Fields,
  };
}

/**
 * Tells a round hand by hand, with all that a correction can change: "Field 1: 5-4 (9), Ana +10 (10 × 1)".
 * @type {(game: Game, round: Api["OichoKabuRoundView"] | Api["OichoKabuSettlement"]) => string}
 */
function describeRound(game, round) {
  /** @type {(Api["OichoKabuStake"] | Api["OichoKabuSettledBet"])[]} */
  const bets = round.bets;
  /** @param {string | null} name */
  function facts(name) {
    const hand = round.hands.find((each) => each.hand === name);
    const stakes = bets
      .filter((bet) => bet.hand === name)
      .map(
        (bet) =>
          `${nameIn(game, bet.player)} ${"net" in bet ? `${signed(bet.net)} (${stakeOf(bet)})` : number(bet.chips)}`,
      );
    return list([hand && describeHand(hand), hand && tieOf(hand, round), ...stakes].filter(Boolean));
  }
  const dealer = [`${term("dealer")} ${nameIn(game, round.dealer)}`, facts("dealer")].filter(Boolean).join(": ");
  const fields = FIELDS.map((name) => facts(name) && `${term(name)}: ${facts(name)}`);
  return [dealer, ...fields, facts(null)].filter(Boolean).join(" · ");
}

/** @param {Api["OichoKabuHandView"]} hand */
function describeHand({ cards, brights, total, special, decision }) {
  const faces = cards.map((card, position) =>
    card && brights.includes(card) && cards.indexOf(card) === position ? `${card}★` : (card ?? "?"),
  );
  const worth = decision === "escaped" ? t("kabu.escaped") : special ? term(special) : cards.length > 1 ? total : null;
  return faces.join("-") + (worth === null ? "" : ` (${worth})`);
}

/** @type {(hand?: Api["OichoKabuHandView"]) => Slot[]} */
function slotsOf(hand) {
  const dealt = (hand?.cards ?? []).map((card, position, cards) => {
    return card && hand?.brights.includes(card) && cards.indexOf(card) === position ? { card, bright: true } : { card };
  });
  return [
    dealt[0],
    dealt[1],
    hand?.decision === "stood" ? "stand" : hand?.decision === "escaped" ? "escape" : dealt[2],
  ];
}

/** @type {(draft: Draft) => Move[]} */
const written = (draft) => [{ type: "mark_round", dealer: draft.dealer, bets: betsOf(draft) }];

/**
 * Returns the round's moves in the order of play, as far as it has come. A known card is dealt face up.
 * @type {(draft: Draft, last: Move) => Move[]}
 */
function played(draft, last) {
  /** @type {(slot: Slot, index: number) => Move | undefined} */
  const moveOf = (slot, index) =>
    slot &&
    (typeof slot === "string" ? { type: slot, hand: HANDS[index] } : { type: "deal", hand: HANDS[index], ...slot });
  const moves = [
    { type: "open_round", dealer: draft.dealer },
    ...draft.hands.map(([first], index) => moveOf(first, index)),
    ...betsOf(draft).map(({ player, hand, chips }) => ({ type: "bet", player, hand, chips })),
    ...draft.hands.flatMap(([, ...rest], index) => rest.map((slot) => moveOf(slot, index))),
    undefined,
  ];
  return /** @type {Move[]} */ ([
    ...moves.slice(0, moves.indexOf(undefined)),
    ...(last.type === "redeal" ? [last] : []),
  ]);
}

/**
 * Adds a `join` for each backer who wasn't seated. If their own `join` comes later, they leave again after this round.
 * @type {(turn: Turn, draft: Draft, moves: Move[]) => Move[]}
 */
function withSeats({ before, later }, draft, moves) {
  const playing = new Set([draft.dealer, ...betsOf(draft).map((bet) => bet.player)]);
  const absent = [...playing].filter((player) => !before.state.seated.includes(player));
  const rejoining = absent.filter((player) => later.some((move) => move.type === "join" && move.player === player));
  /** @type {(type: "join" | "leave", players: string[]) => Move[]} */
  const seats = (type, players) => players.map((player) => ({ type, player }));
  return [...seats("join", absent), ...moves, ...seats("leave", rejoining)];
}

/** @param {{ turn: Turn, draft: Draft, set: (draft: Draft) => void }} props */
function Fields({ turn: { moves, after: game }, draft, set }) {
  const isSettled = !game.state.round && moves[moves.length - 1].type !== "redeal";
  const addBacker = (/** @type {Api["Named"]} */ { id }) =>
    set({ ...draft, rows: [...draft.rows, { player: id, times: 1 }] });
  return html`
    <${Bets}
      game=${game}
      stakes=${draft}
      set=${(/** @type {import("./bets.js").Stakes} */ stakes) => set({ ...draft, ...stakes })}
      isWritten=${draft.isWritten}
      mayBeEmpty=${!isSettled && !draft.isWritten}
    />
    <details>
      <summary>${t("kabu.forgotten_backer")}</summary>
      <${PlayerPicker} mayAdd except=${draft.rows.map((row) => row.player)} pick=${addBacker} />
    </details>
    <${Checkbox} label=${t("kabu.without_cards")} value=${draft.isWritten} set=${(/** @type {boolean} */ isWritten) => set({ ...draft, isWritten })} />
    ${
      !draft.isWritten &&
      HANDS.map((hand, index) => {
        const isNeeded = isSettled && (hand === "dealer" || betsOf(draft).some((bet) => bet.hand === hand));
        const setSlots = (/** @type {Slot[]} */ slots) => set({ ...draft, hands: replaced(draft.hands, index, slots) });
        return html`<${HandFields} game=${game} hand=${hand} slots=${draft.hands[index]} set=${setSlots} isSettled=${isSettled} isNeeded=${isNeeded} />`;
      })
    }
  `;
}

/**
 * @param {{ game: Api["OichoKabuGame"], hand: string, slots: Slot[], set: (slots: Slot[]) => void, isSettled: boolean, isNeeded: boolean }} props
 *   `isNeeded`: the payouts depend on it, so none of its cards may stay face down.
 */
function HandFields({ game, hand, slots, set, isSettled, isNeeded }) {
  const faces = facesIn(game).map((face) => [face, `${face.card}${face.bright ? " ★" : ""}`]);
  const selects = slots.map((slot, position) => {
    const hidden = position === (hand === "dealer" ? 0 : 1) && !isNeeded ? [[{ card: null }, t("kabu.face_down")]] : [];
    const decisions =
      position === 2
        ? [
            ["stand", term("stand")],
            ["escape", term("escape")],
          ]
        : [];
    const options = [[undefined, "?"], ...hidden, ...decisions, ...faces];
    return html`
      <${Select}
        label=${t(`kabu.card.${position + 1}`)}
        required=${isSettled}
        options=${options}
        value=${options.find(([option]) => isEqual(option, slot))?.[0]}
        set=${(/** @type {Slot} */ chosen) => set(replaced(slots, position, chosen))}
      />
    `;
  });
  return html`<fieldset class="row boxed"><legend>${term(hand)}</legend>${selects}</fieldset>`;
}
