// @ts-check

import { number, signed, t, term } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";
import { Button } from "../../ui/controls.js";
import { html } from "../../vendor/htm-preact.js";
import { stakeOf, tieOf } from "./outcomes.js";

/** @typedef {Api["OichoKabuHandView"]} Hand */

const KANJI = ["", ..."一二三四五六七八九十", "十一", "十二", "十三"];

/**
 * Shows a round's hands and bets as the players see them: the dealer opposite, and field 1 on their left.
 * @param {object} props
 * @param {Game} props.game
 * @param {{ dealer: string, hands: Hand[], bets: (Api["OichoKabuStake"] | Api["OichoKabuSettledBet"])[] }} props.round
 * @param {string} [props.target] The hand that is being asked about.
 * @param {(hand: Hand["hand"]) => { "aria-label": string, onPress: () => void } | undefined} [props.buttonFor] Gives the props of a button that covers the hand.
 */
export function Hands({ game, round, target, buttonFor }) {
  const hands = round.hands.map((hand) => {
    const button = buttonFor?.(hand.hand);
    const cards = hand.cards.map((card, position) => {
      const bright = card !== null && hand.brights.includes(card) && hand.cards.indexOf(card) === position;
      return html`<${Card} card=${card} bright=${bright} />`;
    });
    const bets = round.bets.filter((bet) => bet.hand === hand.hand);
    const tie = tieOf(hand, round);
    return html`
      <div class="hand ${hand.hand} ${hand.hand === target ? "target" : ""}" role="group" aria-label=${term(hand.hand)}>
        <p class="label">${term(hand.hand)}${hand.hand === "dealer" && html`${" · "}<bdi>${nameIn(game, round.dealer)}</bdi>`}</p>
        <div class="cards">${cards.length ? cards : html`<span class="card placeholder"></span>`}</div>
        <p class="total"><${Total} ...${hand} /></p>
        ${tie && html`<p class="tie">${tie}</p>`}
        <ul>
          ${bets.map(
            (bet) => html`
              <li class=${"outcome" in bet ? bet.outcome : ""}>
                <bdi>${nameIn(game, bet.player)}</bdi>${" "}<b>${"net" in bet ? signed(bet.net) : number(bet.chips)}</b>
                ${"net" in bet && html`${" "}<small>(${stakeOf(bet)})</small>`}
              </li>
            `,
          )}
        </ul>
        ${button && html`<${Button} class="cover" ...${button} />`}
      </div>
    `;
  });
  return html`<div class="hands ${"number" in round ? "settled" : ""}">${hands}</div>`;
}

/** @param {{ card: number | null, bright: boolean }} props */
function Card({ card, bright }) {
  if (card === null) return html`<span class="card down" role="img" aria-label=${t("kabu.face_down")}></span>`;
  return html`<span class="card"><b>${card}</b><small aria-hidden="true">${bright ? "★" : KANJI[card]}</small></span>`;
}

/** @param {Hand} hand */
function Total({ cards, total, special, decision }) {
  if (decision === "escaped") return t("kabu.escaped");
  if (special) return html`<em>${term(special)}</em>`;
  return total !== null && cards.length > 1 && html`<b>${total}</b>${" "}${term(`total_${total}`)}`;
}
