// @ts-check
/** The betting step of a round: tap a field, then chips, which add up. The next field tapped is the next player's. */

import { PlayerChoices } from "../../components/player-choices.js";
import { RecordDialog } from "../../components/record-dialog.js";
import { number, t, term } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";
import { Button, NumberField } from "../../ui/controls.js";
import { html, useState } from "../../vendor/htm-preact.js";
import { chipsFor, draftOf, impliedMove, record } from "./draft.js";
import { Hands } from "./hands.js";

/** @typedef {import("./draft.js").GameStore} GameStore */

/** @param {{ store: GameStore, round: Api["OichoKabuRoundView"], type: () => void, children?: unknown }} props */
export function Betting({ store, round, type, children }) {
  const { game } = store;
  const draft = draftOf(store);
  const backers = game.state.seated.filter((each) => each !== round.dealer);
  const firstWithoutBet = backers.find((each) => !round.bets.some((bet) => bet.player === each));
  const player = backers.find((each) => each === draft.player) ?? firstWithoutBet ?? backers[0];
  const following = (draft.hasStaked && firstWithoutBet) || player;
  const { hand } = draft;

  /** @type {(changes: Partial<import("./draft.js").Draft>, said: string) => void} */
  const pick = (changes, said) => store.tap({ draft: { ...draft, hasStaked: false, ...changes }, said });

  /** @param {Api["OichoKabuHandView"]["hand"]} field */
  function buttonFor(field) {
    if (field === "dealer") return undefined;
    const onPress = () => pick({ player: following, hand: field }, term(field));
    return { "aria-label": term(field), "aria-pressed": String(field === hand), onPress };
  }

  /** @param {number} chips */
  const reasonAgainst = (chips) => (hand ? chips > round.chips_left && left : t("kabu.disabled.field_first"));
  const left = t("kabu.disabled.over_limit", { chips: number(round.chips_left) });
  const chips = chipsFor(game.rules.limit).map((each) => {
    const onPress = () =>
      hand &&
      store.tap({ events: [{ type: "bet", player, hand, chips: each }], draft: { ...draft, player, hasStaked: true } });
    return html`<${Button} class="chip" repeatable disabledReason=${reasonAgainst(each)} onPress=${onPress}>${number(each, each >= 10_000 ? { notation: "compact" } : {})}<//>`;
  });

  function close() {
    const first = impliedMove(game, true);
    if (first) record(store, [first]);
    else store.tap({ draft: { ...draft, areBetsIn: true }, said: t("kabu.bets_in") });
  }

  const step = !hand ? "field" : following === player ? "chips" : "next";
  return html`
    <div class="play-area"><${Hands} game=${game} round=${round} target=${hand} buttonFor=${buttonFor} /></div>
    <section class="pad">
      <h2 aria-live="polite">${t(`kabu.bets.${step}`)} <small>${" "}${t("kabu.left", { chips: number(round.chips_left) })}</small></h2>
      <${PlayerChoices}
        game=${game}
        label=${term("player")}
        players=${backers}
        value=${player}
        choose=${(/** @type {string} */ each) => pick({ player: each, hand: draft.hasStaked ? undefined : hand }, nameIn(game, each))}
      />
      <div class="chips" role="group" aria-label=${term("chips")}>
        ${chips}
        <${Button} class="chip quiet" aria-label=${t("kabu.other_amount")} disabledReason=${reasonAgainst(1)} onPress=${type}>…<//>
      </div>
      <div class="actions">
        ${children}
        <${Button} class="primary" disabledReason=${!round.bets.length && t("refused.no_bets")} onPress=${close}>${t("kabu.bets_in")}<//>
      </div>
    </section>
  `;
}

/** @param {{ store: GameStore, close: () => void }} props */
export function TypedBet({ store, close }) {
  const [{ player, hand }] = useState(/** @type {import("./draft.js").Draft} */ (store.draft));
  const [chips, setChips] = useState(0);
  const offer = store.offer("bet");
  function bet() {
    store.tap({ events: [{ type: "bet", player, hand, chips }], draft: { ...draftOf(store), hasStaked: true } });
  }
  return html`
    <${RecordDialog}
      store=${store}
      title="${nameIn(store.game, player)} · ${term(hand)}"
      label=${t("kabu.bet")}
      disabledReason=${!offer && t("kabu.disabled.no_more_bets")}
      record=${bet}
      close=${close}
    >
      <${NumberField} label=${term("chips")} min="1" max=${offer?.chips_left} required autofocus value=${chips || ""} set=${setChips} />
    <//>
  `;
}
