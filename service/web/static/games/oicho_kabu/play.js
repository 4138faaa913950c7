// @ts-check
/**
 * The round's hands, and under them the buttons for what is asked now. Cards are always in one place, and chips in
 * another.
 */

import { CancelLot } from "../../components/cancel-lot.js";
import { PlayerChoices } from "../../components/player-choices.js";
import { errorMessage } from "../../lib/error-messages.js";
import { t, term } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";
import { Button } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { html, useState } from "../../vendor/htm-preact.js";
import { Betting, TypedBet } from "./betting.js";
import { Cards, facesIn } from "./cards.js";
import { DealQuestion, dealPasses, proposedDealer } from "./deal.js";
import { draftOf, pendingReveal, possibleEscape, record, roundNumber } from "./draft.js";
import { Hands } from "./hands.js";
import { Preferences } from "./preferences.js";
import { LastRound } from "./scores.js";
import { WrittenRound } from "./written-round.js";

/**
 * @typedef {import("./draft.js").GameStore} GameStore
 * @typedef {import("./cards.js").Face} Face
 */

/** @param {{ store: GameStore, correct: (name: string) => void, children?: unknown }} props */
export function Play({ store, correct, children }) {
  const [open, setOpen] = useState(/** @type {"other" | "written" | "deal" | null} */ (null));
  const [typing, setTyping] = useState(/** @type {object | null} */ (null));
  const { round, lot } = store.game.state;
  const draft = draftOf(store);
  const close = () => setOpen(null);
  const write = html`<${Button} class="wide" onPress=${() => setOpen("written")}>${t("kabu.write_round")}<//>`;
  const other = html`<${Button} class="quiet" onPress=${() => setOpen("other")}>${t("kabu.other")}<//>`;

  function stage() {
    const draw = (lot?.begun || draft.isDrawing) && store.offer("lot");
    if (draw) return html`<${Lot} store=${store} offer=${draw} />`;
    if (!round)
      return html`<${BetweenRounds} store=${store} correct=${correct} changeDeal=${() => setOpen("deal")}>${write}<//>`;
    const isBetting = round.step === "betting" && !draft.areBetsIn && !pendingReveal(store);
    return html`<${isBetting ? Betting : Dealing} store=${store} round=${round} type=${setTyping}>${other}<//>`;
  }

  /** @param {Api["OichoKabuRedealOffer"]} offer */
  function callOff(offer) {
    store.tap({ events: [offer], draft: {} });
    close();
  }

  return html`
    ${children}
    ${stage()}
    ${open === "written" && html`<${WrittenRound} store=${store} close=${close} />`}
    ${typing && html`<${TypedBet} store=${store} ...${typing} close=${() => setTyping(null)} />`}
    ${open === "deal" && html`<${Dialog} title=${term("deal_passes")} close=${close}><${DealQuestion} store=${store} done=${close} /><//>`}
    ${
      open === "other" &&
      html`
        <${Dialog} title=${t("kabu.other")} close=${close}>
          ${write}
          ${store.offers("redeal").map((offer) => html`<${Button} onPress=${() => callOff(offer)}>${term(offer.reason)}<//>`)}
          <${Preferences} />
        <//>
      `
    }
  `;
}

/**
 * Starts the next round. The first card opens it for the selected dealer, and a tap on a name opens it for that player.
 * How the deal passes is asked after the first round, when it first matters. Play goes on without an answer.
 * @param {{ store: GameStore, correct: unknown, changeDeal: () => void, children?: unknown }} props
 */
function BetweenRounds({ store, correct, changeDeal, children }) {
  const { game } = store;
  const offer = store.offer("open_round");
  const proposed = offer && proposedDealer(offer);
  /** @type {(dealer?: string, ...more: Move[]) => void} */
  const begin = (dealer, ...more) => store.tap({ events: [{ type: "open_round", dealer }, ...more], draft: {} });
  const draw = () => store.tap({ draft: { ...draftOf(store), isDrawing: true }, said: t("draw_lot") });
  const cards = facesIn(game).map(({ card }) => card);
  return html`
    <div class="play-area">
      ${roundNumber(game) === 2 && html`<${DealQuestion} store=${store} />`}
      <${LastRound} store=${store} correct=${correct} />
    </div>
    <section class="pad">
      <h2 aria-live="polite">${t(offer ? "kabu.who_deals" : "refused.too_few_players")}</h2>
      <${PlayerChoices} game=${game} label=${term("dealer")} players=${offer?.dealers ?? []} value=${proposed} choose=${begin} />
      <${Cards}
        game=${game}
        offer=${offer && { cards, brights: cards }}
        disabledReason=${t("refused.too_few_players")}
        series="round ${roundNumber(game)}"
        onPress=${(/** @type {Face} */ face) => begin(proposed, { type: "deal", hand: "field_1", ...face })}
      />
      <div class="actions">
        ${
          store.offer("lot")
            ? html`<${Button} class="quiet" onPress=${draw}>${t("draw_lot")}<//>`
            : html`<${Button} class="quiet" onPress=${changeDeal}>${t(`kabu.deal.${dealPasses(game)}`)}<//>`
        }
        ${offer && children}
      </div>
    </section>
  `;
}

/** @param {{ store: GameStore, round: Api["OichoKabuRoundView"], children?: unknown }} props */
function Dealing({ store, round, children }) {
  const { game } = store;
  const [draft, reveal, deal] = [draftOf(store), pendingReveal(store), store.offer("deal")];
  const [stand, flee] = [store.offer("stand"), possibleEscape(game)];
  const cardOffer = reveal ?? deal;
  const target = cardOffer?.hand ?? round.due;
  const hand = term(target);
  const series = `round ${roundNumber(game)}`;
  const refusal = (/** @type {string} */ code) => errorMessage({ code, hand: target ?? undefined });
  /** @type {(label: string, move: Move | undefined, more?: object) => unknown} */
  const moveButton = (label, move, more) =>
    html`<${Button} onPress=${() => move && record(store, [move])} ...${more}>${label}<//>`;
  /** @type {(label: string, changes: Partial<import("./draft.js").Draft>) => unknown} */
  const draftButton = (label, changes) =>
    html`<${Button} onPress=${() => store.tap({ draft: { ...draft, ...changes }, said: label })}>${label}<//>`;

  function actions() {
    if (reveal?.hand === draft.reveal && reveal) return draftButton(t("cancel"), { reveal: undefined });
    if (reveal) return round.due && draftButton(t("kabu.later"), { dealerWaits: true });
    if (deal?.face_down) return moveButton(t("kabu.deal_down"), { type: "deal", hand: deal.hand, card: null });
    if (round.step !== "decision") return null;
    const disabledReason = !stand && refusal("must_draw");
    return [
      flee && moveButton(t("kabu.escape"), flee),
      moveButton(t("kabu.stand"), stand, { class: "primary", disabledReason, "data-repeatable": series }),
    ];
  }

  return html`
    <div class="play-area"><${Hands} game=${game} round=${round} target=${target} buttonFor=${revealButton(store)} /></div>
    <section class="pad">
      <h2 aria-live="polite">${target ? t(reveal ? "kabu.reveal" : `kabu.step.${round.step}`, { hand }) : t("kabu.stuck")}</h2>
      <${Cards}
        game=${game}
        offer=${cardOffer}
        disabledReason=${reveal ? t("kabu.disabled.misfit", { hand }) : target ? refusal("must_stand") : t("kabu.stuck")}
        series=${series}
        onPress=${(/** @type {Face} */ face) => cardOffer && record(store, [{ type: cardOffer.type, hand: cardOffer.hand, ...face }])}
      />
      <div class="actions">${children}${actions()}</div>
    </section>
  `;
}

/** Makes each hand with a face-down card a button that asks for that card. @param {GameStore} store */
function revealButton(store) {
  return (/** @type {Api["OichoKabuHandView"]["hand"]} */ hand) => {
    const said = t("kabu.reveal", { hand: term(hand) });
    const onPress = () => store.tap({ draft: { ...draftOf(store), reveal: hand }, said });
    return store.offers("reveal").some((offer) => offer.hand === hand) ? { "aria-label": said, onPress } : undefined;
  };
}

/** @param {{ store: GameStore, offer: Api["OichoKabuLotOffer"] }} props */
function Lot({ store, offer }) {
  const { game } = store;
  const onPress = (/** @type {Face} */ { card }) =>
    store.tap({ events: [{ type: "lot", player: offer.player, card }], draft: {} });
  return html`
    <div class="play-area"></div>
    <section class="pad">
      <h2 aria-live="polite">${t("kabu.lot", { name: nameIn(game, offer.player) })}</h2>
      <${Cards} game=${game} offer=${{ cards: offer.cards, brights: offer.cards }} series="lot" onPress=${onPress} />
      <${CancelLot} store=${store} />
    </section>
  `;
}
