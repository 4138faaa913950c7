// @ts-check
/** A field on the cushion, then chips, which add up. The next field tapped is the next player's. */

import { Meanwhile } from "../../components/concurrent-change.js";
import { People } from "../../components/player-choices.js";
import { number, t, term } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";
import { Count, Key } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { Form } from "../../ui/form.js";
import { html, useState } from "../../vendor/htm-preact.js";
import { chipsFor, draftOf, implied, record } from "./draft.js";
import { Cushion } from "./hands.js";

/** @typedef {import("./draft.js").Table} Table */

/** @param {{ table: Table, round: Api["OichoKabuRoundView"], type: () => void, children?: unknown }} props */
export function Betting({ table, round, type, children }) {
  const { game } = table;
  const draft = draftOf(table);
  const backers = game.state.seated.filter((each) => each !== round.dealer);
  const unheard = backers.find((each) => !round.bets.some((bet) => bet.player === each));
  const player = backers.find((each) => each === draft.player) ?? unheard ?? backers[0];
  const following = (draft.hasStaked && unheard) || player;
  const { hand } = draft;

  /** @type {(changes: Partial<import("./draft.js").Draft>, said: string) => void} */
  const pick = (changes, said) => table.tap({ draft: { ...draft, hasStaked: false, ...changes }, said });

  /** @param {Api["OichoKabuHandView"]["hand"]} field */
  function keyOf(field) {
    if (field === "dealer") return undefined;
    const press = () => pick({ player: following, hand: field }, term(field));
    return { "aria-label": term(field), "aria-pressed": String(field === hand), press };
  }

  /** @param {number} chips */
  const whyNot = (chips) => (hand ? chips > round.chips_left && left : t("kabu.why.field_first"));
  const left = t("kabu.why.over_limit", { chips: number(round.chips_left) });
  const chips = chipsFor(game.rules.limit).map((each) => {
    const press = () =>
      hand &&
      table.tap({ events: [{ type: "bet", player, hand, chips: each }], draft: { ...draft, player, hasStaked: true } });
    return html`<${Key} class="chip" repeats why=${whyNot(each)} press=${press}>${number(each, each >= 10_000 ? { notation: "compact" } : {})}<//>`;
  });

  function close() {
    const first = implied(game, true);
    if (first) record(table, [first]);
    else table.tap({ draft: { ...draft, areBetsIn: true }, said: t("kabu.bets_in") });
  }

  const step = !hand ? "field" : following === player ? "chips" : "next";
  return html`
    <div class="scene"><${Cushion} game=${game} round=${round} target=${hand} keyOf=${keyOf} /></div>
    <section class="pad">
      <h2 aria-live="polite">${t(`kabu.bets.${step}`)} <small>${" "}${t("kabu.left", { chips: number(round.chips_left) })}</small></h2>
      <${People}
        game=${game}
        label=${term("player")}
        players=${backers}
        value=${player}
        choose=${(/** @type {string} */ each) => pick({ player: each, hand: draft.hasStaked ? undefined : hand }, nameIn(game, each))}
      />
      <div class="chips" role="group" aria-label=${term("chips")}>
        ${chips}
        <${Key} class="chip quiet" aria-label=${t("kabu.other_amount")} why=${whyNot(1)} press=${type}>…<//>
      </div>
      <div class="actions">
        ${children}
        <${Key} class="primary" why=${!round.bets.length && t("refused.no_bets")} press=${close}>${t("kabu.bets_in")}<//>
      </div>
    </section>
  `;
}

/** @param {{ table: Table, close: () => void }} props */
export function TypedBet({ table, close }) {
  const [{ player, hand }] = useState(/** @type {import("./draft.js").Draft} */ (table.draft));
  const [chips, setChips] = useState(0);
  const offer = table.offer("bet");
  function bet() {
    table.tap({ events: [{ type: "bet", player, hand, chips }], draft: { ...draftOf(table), hasStaked: true } });
    close();
  }
  return html`
    <${Dialog} title="${nameIn(table.game, player)} · ${term(hand)}" close=${close}>
      <${Form} submit=${bet}>
        <${Count} label=${term("chips")} min="1" max=${offer?.chips_left} required autofocus value=${chips || ""} set=${setChips} />
        <${Meanwhile} table=${table} />
        <${Key} class="primary" why=${!offer && t("kabu.why.no_more_bets")}>${t("kabu.bet")}<//>
      <//>
    <//>
  `;
}
