import { html } from "../../vendor/htm-preact.js";
import { number, signed, t, term } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";

const KANJI = ["", ..."一二三四五六七八九十", "十一", "十二", "十三"];

/** An open round or a settled one, as the players see it: the dealer opposite, and field 1 on their left. */
export function Cushion({ game, round, target, revealable = [], reveal }) {
  return html`
    <div class="cushion">
      ${round.hands.map(
        (hand) => html`
          <section class="hand ${hand.hand} ${hand.hand === target ? "target" : ""}" aria-label=${term(hand.hand)}>
            <h3>
              ${term(hand.hand)}${
                hand.hand === "dealer" &&
                html`
                  ${" · "}
                  <bdi>${nameIn(game, round.dealer)}</bdi>
                `
              }
            </h3>
            <div class="cards">
              ${hand.cards.map((card, place) =>
                card === null && revealable.includes(hand.hand)
                  ? html`
                      <button
                        class="card down"
                        aria-label=${t("kabu.reveal", { hand: term(hand.hand) })}
                        onClick=${() => reveal(hand.hand)}
                      ></button>
                    `
                  : html`
                      <${Card}
                        card=${card}
                        bright=${hand.brights.includes(card) && hand.cards.indexOf(card) === place}
                      />
                    `,
              )}
              ${
                hand.cards.length === 0 &&
                html`
                  <span class="card place"></span>
                `
              }
            </div>
            <p class="total"><${Total} ...${hand} /></p>
            <ul>
              ${round.bets
                .filter((bet) => bet.hand === hand.hand)
                .map(
                  (bet) => html`
                    <li class=${bet.outcome}>
                      <bdi>${nameIn(game, bet.player)}</bdi>
                      ${" "}
                      <b>${bet.outcome ? signed(bet.net) : number(bet.chips)}</b>
                    </li>
                  `,
                )}
            </ul>
          </section>
        `,
      )}
    </div>
  `;
}

function Card({ card, bright }) {
  if (card === null)
    return html`
      <span class="card down" role="img" aria-label=${t("kabu.face_down")}></span>
    `;
  return html`
    <span class="card">
      <b>${card}</b>
      <small aria-hidden="true">${bright ? "★" : KANJI[card]}</small>
    </span>
  `;
}

function Total({ cards, total, special, decision }) {
  if (decision === "escaped") return t("kabu.escaped");
  if (special)
    return html`
      <em>${term(special)}</em>
    `;
  return total !== null && cards.length > 1
    ? html`
        <b>${total}</b>
        ${" "}${term(`total_${total}`)}
      `
    : null;
}
