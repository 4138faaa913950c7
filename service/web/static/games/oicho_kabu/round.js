import { html } from "../../vendor/htm-preact.js";
import { number, t, term } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";
import { Choices, Field, Form, useDraft } from "../../lib/ui.js";
import { Cushion } from "./cushion.js";

const NUMBERS = Array.from({ length: 13 }, (_, index) => index + 1);
const USUAL_BETS = [1, 2, 5, 10, 20];

export function Round({ table, children }) {
  const { game } = table;
  const { round } = game.state;
  const [draft, setDraft] = useDraft(game.version, {});
  const [bet, deal, stand, escape] = ["bet", "deal", "stand", "escape"].map(table.offer);
  const isBacked = (hand) => hand === "dealer" || round.bets.some((each) => each.hand === hand);
  const reveals = table.offers("reveal");
  const reveal = reveals.find(({ hand }) => (draft.reveal ? hand === draft.reveal : !round.due && isBacked(hand)));
  const betting = table.mayRecord ? bet && !draft.betsAreIn && !reveal : round.step === "betting";
  const asked = reveal ?? deal;
  const target = betting ? null : (asked?.hand ?? round.due);
  const faceDown = { type: "deal", hand: deal?.hand, card: null };

  return html`
    <${Cushion}
      game=${game}
      round=${round}
      target=${target}
      revealable=${reveals.map((offer) => offer.hand)}
      reveal=${(hand) => setDraft({ ...draft, reveal: hand === draft.reveal ? null : hand })}
    />
    <section class="panel stack">
      <h2 aria-live="polite">
        ${
          betting
            ? t("kabu.bets", { chips: number(round.chips_left) })
            : target
              ? t(reveal ? "kabu.reveal" : `kabu.step.${round.step}`, { hand: term(target) })
              : t(table.mayRecord ? "kabu.stuck" : "kabu.step.reveals")
        }
      </h2>
      ${
        betting
          ? html`
              ${
                bet &&
                html`
                  <${Betting} table=${table} offer=${bet} />
                `
              }
              ${
                deal &&
                html`
                  <button class="primary" onClick=${() => setDraft({ betsAreIn: true })}>${t("kabu.bets_in")}</button>
                `
              }
            `
          : html`
              ${
                asked &&
                html`
                  <${Cards} table=${table} offer=${asked} />
                `
              }
              <div class="row fill">
                ${
                  reveal
                    ? draft.reveal &&
                      html`
                        <button onClick=${() => setDraft({ ...draft, reveal: null })}>${t("cancel")}</button>
                      `
                    : html`
                        ${
                          deal?.face_down &&
                          html`
                            <button onClick=${() => table.act(faceDown)}>${t("kabu.deal_down")}</button>
                          `
                        }
                        ${
                          deal?.face_down &&
                          !isBacked(deal.hand) &&
                          html`
                            <button
                              class="primary"
                              onClick=${() => table.act(faceDown, { type: "stand", hand: deal.hand })}
                            >
                              ${t("kabu.pass")}
                            </button>
                          `
                        }
                        ${
                          stand &&
                          html`
                            <button class="primary" onClick=${() => table.act(stand)}>${t("kabu.stand")}</button>
                          `
                        }
                        ${
                          escape &&
                          html`
                            <button onClick=${() => table.act(escape)}>${t("kabu.escape")}</button>
                          `
                        }
                        ${
                          bet &&
                          html`
                            <button onClick=${() => setDraft({})}>${t("kabu.more_bets")}</button>
                          `
                        }
                      `
                }
              </div>
            `
      }
      <div class="row">
        ${table.offers("redeal").map(
          (offer) => html`
            <button class="quiet" onClick=${() => table.act(offer)}>${term(offer.reason)}</button>
          `,
        )}
        ${children}
      </div>
    </section>
  `;
}

/** Cards that can't come keep their place, so that a thumb finds the others where it expects. */
export function Cards({ table, offer: { type, hand, player, cards, brights = [] } }) {
  const play = (fields) => table.act({ type, hand, player, ...fields });
  return html`
    <div class="keypad" role="group" aria-label=${t("kabu.keypad")}>
      ${NUMBERS.slice(0, Math.max(10, ...cards)).map(
        (card) => html`
          <button disabled=${!cards.includes(card)} onClick=${() => play({ card })}>${card}</button>
        `,
      )}
      ${brights.map(
        (card) => html`
          <button class="bright" aria-label="${term("bright")} ${card}" onClick=${() => play({ card, bright: true })}>
            ${card}★
          </button>
        `,
      )}
    </div>
  `;
}

function Betting({ table, offer }) {
  const { game } = table;
  const unheard = offer.players.find((player) => !game.state.round.bets.some((bet) => bet.player === player));
  const [draft, setDraft] = useDraft(game.version, { player: unheard ?? offer.players[0] });
  const bet = (chips) => ({ type: "bet", player: draft.player, hand: draft.hand, chips });
  const amounts = [...USUAL_BETS.filter((chips) => chips < offer.chips_left), offer.chips_left];
  return html`
    <${Choices}
      label=${term("player")}
      options=${offer.players.map((player) => [player, nameIn(game, player)])}
      value=${draft.player}
      choose=${(player) => setDraft({ ...draft, player })}
    />
    <${Choices}
      label=${term("hand")}
      options=${offer.hands.map((hand) => [hand, term(hand)])}
      value=${draft.hand}
      choose=${(hand) => setDraft({ ...draft, hand })}
    />
    <fieldset class="stack" disabled=${!draft.hand}>
      <div class="row" role="group" aria-label=${term("chips")}>
        ${amounts.map(
          (chips) => html`
            <button class="chip" onClick=${() => table.act(bet(chips))}>${number(chips)}</button>
          `,
        )}
      </div>
      <${Form} submit=${() => table.record(bet(draft.chips))}>
        <div class="row">
          <${Field}
            label=${t("kabu.other_amount")}
            type="number"
            inputmode="numeric"
            min="1"
            max=${offer.chips_left}
            required
            value=${draft.chips}
            set=${(chips) => setDraft({ ...draft, chips })}
          />
          <button>${t("kabu.bet")}</button>
        </div>
      <//>
    </fieldset>
  `;
}
