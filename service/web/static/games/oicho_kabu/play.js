// @ts-check
/** The cushion, and under it the keys for what is asked now. Cards are always in one place, and chips in another. */

import { People } from "../../components/player-choices.js";
import { t, term } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";
import { Key } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { html, useState } from "../../vendor/htm-preact.js";
import { Betting, TypedBet } from "./betting.js";
import { Cards, facesIn } from "./cards.js";
import { askedReveal, draftOf, likelyDealer, possibleEscape, record } from "./draft.js";
import { Cushion } from "./hands.js";
import { Habits } from "./preferences.js";
import { LastRound } from "./scores.js";
import { WrittenRound } from "./written-round.js";

/**
 * @typedef {import("./draft.js").Table} Table
 * @typedef {import("./cards.js").Face} Face
 */

/** @param {{ table: Table, correct: (name: string) => void, children?: unknown }} props */
export function Play({ table, correct, children }) {
  const [open, setOpen] = useState(/** @type {"other" | "written" | "bet" | null} */ (null));
  const { round, lot } = table.game.state;
  const draft = draftOf(table);
  const close = () => setOpen(null);
  const write = html`<${Key} class="wide" press=${() => setOpen("written")}>${t("kabu.write_round")}<//>`;
  const other = html`<${Key} class="quiet" press=${() => setOpen("other")}>${t("kabu.other")}<//>`;

  function stage() {
    const draw = (lot?.begun || draft.isDrawing) && table.offer("lot");
    if (draw) return html`<${Lot} table=${table} offer=${draw} />`;
    if (!round) return html`<${BetweenRounds} table=${table} correct=${correct}>${write}<//>`;
    const isBetting = round.step === "betting" && !draft.areBetsIn && !askedReveal(table);
    return html`<${isBetting ? Betting : Dealing} table=${table} round=${round} type=${() => setOpen("bet")}>${other}<//>`;
  }

  /** @param {Api["OichoKabuRedealOffer"]} offer */
  function callOff(offer) {
    table.tap({ events: [offer], draft: { dealGoesRound: draft.dealGoesRound } });
    close();
  }

  return html`
    ${children}
    ${stage()}
    ${open === "written" && html`<${WrittenRound} table=${table} close=${close} />`}
    ${open === "bet" && html`<${TypedBet} table=${table} close=${close} />`}
    ${
      open === "other" &&
      html`
        <${Dialog} title=${t("kabu.other")} close=${close}>
          ${write}
          ${table.offers("redeal").map((offer) => html`<${Key} press=${() => callOff(offer)}>${term(offer.reason)}<//>`)}
          <${Habits} />
        <//>
      `
    }
  `;
}

/** The first card opens the round for the dealer who is lit; a tap on a name opens it for them. @param {{ table: Table, correct: unknown, children?: unknown }} props */
function BetweenRounds({ table, correct, children }) {
  const { game } = table;
  const offer = table.offer("open_round");
  const likely = offer && likelyDealer(table, offer);
  /** @type {(dealer?: string, ...more: Move[]) => void} */
  function begin(dealer, ...more) {
    const dealGoesRound =
      table.past[0]?.entry.type === "redeal"
        ? table.draft.dealGoesRound
        : Boolean(game.state.last_settlement) && dealer !== offer?.usual_dealer;
    table.tap({ events: [{ type: "open_round", dealer }, ...more], draft: { dealGoesRound } });
  }
  const draw = () => table.tap({ draft: { ...draftOf(table), isDrawing: true }, said: t("draw_lot") });
  const cards = facesIn(game).map(({ card }) => card);
  return html`
    <div class="scene"><${LastRound} table=${table} correct=${correct} /></div>
    <section class="pad">
      <h2 aria-live="polite">${t(offer ? "kabu.who_deals" : "refused.too_few_players")}</h2>
      <${People} game=${game} label=${term("dealer")} players=${offer?.dealers ?? []} value=${likely} choose=${begin} />
      <${Cards}
        game=${game}
        offer=${offer && { cards, brights: cards }}
        why=${t("refused.too_few_players")}
        press=${(/** @type {Face} */ face) => begin(likely, { type: "deal", hand: "field_1", ...face })}
      />
      <div class="actions">
        ${table.offer("lot") && html`<${Key} class="quiet" press=${draw}>${t("draw_lot")}<//>`}
        ${offer && children}
      </div>
    </section>
  `;
}

/** @param {{ table: Table, round: Api["OichoKabuRoundView"], children?: unknown }} props */
function Dealing({ table, round, children }) {
  const { game } = table;
  const [draft, reveal, deal] = [draftOf(table), askedReveal(table), table.offer("deal")];
  const [stand, flee] = [table.offer("stand"), possibleEscape(game)];
  const asked = reveal ?? deal;
  const target = asked?.hand ?? round.due;
  const hand = term(target);
  /** @type {(label: string, move: Move | undefined, more?: object) => unknown} */
  const key = (label, move, more) => html`<${Key} press=${() => move && record(table, [move])} ...${more}>${label}<//>`;
  /** @type {(label: string, changes: Partial<import("./draft.js").Draft>) => unknown} */
  const mode = (label, changes) =>
    html`<${Key} press=${() => table.tap({ draft: { ...draft, ...changes }, said: label })}>${label}<//>`;

  function actions() {
    if (reveal?.hand === draft.reveal && reveal) return mode(t("cancel"), { reveal: undefined });
    if (reveal) return round.due && mode(t("kabu.later"), { dealerWaits: true });
    if (deal?.face_down) return key(t("kabu.deal_down"), { type: "deal", hand: deal.hand, card: null });
    if (round.step !== "decision") return null;
    const why = !stand && t("refused.must_draw");
    return [flee && key(t("kabu.escape"), flee), key(t("kabu.stand"), stand, { class: "primary", why })];
  }

  return html`
    <div class="scene"><${Cushion} game=${game} round=${round} target=${target} keyOf=${revealKey(table)} /></div>
    <section class="pad">
      <h2 aria-live="polite">${target ? t(reveal ? "kabu.reveal" : `kabu.step.${round.step}`, { hand }) : t("kabu.stuck")}</h2>
      <${Cards}
        game=${game}
        offer=${asked}
        why=${reveal ? t("kabu.why.misfit", { hand }) : t(target ? "refused.must_stand" : "kabu.stuck")}
        press=${(/** @type {Face} */ face) => asked && record(table, [{ type: asked.type, hand: asked.hand, ...face }])}
      />
      <div class="actions">${children}${actions()}</div>
    </section>
  `;
}

/** A tap on a hand with a face-down card asks for that card. @param {Table} table */
function revealKey(table) {
  return (/** @type {Api["OichoKabuHandView"]["hand"]} */ hand) => {
    const said = t("kabu.reveal", { hand: term(hand) });
    const press = () => table.tap({ draft: { ...draftOf(table), reveal: hand }, said });
    return table.offers("reveal").some((offer) => offer.hand === hand) ? { "aria-label": said, press } : undefined;
  };
}

/** @param {{ table: Table, offer: Api["OichoKabuLotOffer"] }} props */
function Lot({ table, offer }) {
  const { game } = table;
  const press = (/** @type {Face} */ { card }) =>
    table.tap({ events: [{ type: "lot", player: offer.player, card }], draft: {} });
  const why = game.state.lot?.begun && t("refused.lot_unfinished");
  return html`
    <div class="scene"></div>
    <section class="pad">
      <h2 aria-live="polite">${t("kabu.lot", { name: nameIn(game, offer.player) })}</h2>
      <${Cards} game=${game} offer=${{ cards: offer.cards, brights: offer.cards }} press=${press} />
      <div class="actions">
        <${Key} why=${why} press=${() => table.tap({ draft: {}, said: t("cancel") })}>${t("cancel")}<//>
      </div>
    </section>
  `;
}
