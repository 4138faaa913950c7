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

/** @typedef {Api["OichoKabuRoundView"]} Round */

/** @type {(game: Api["OichoKabuGame"], round: Round) => string[]} */
const backersOf = (game, round) => game.state.seated.filter((each) => each !== round.dealer);

/**
 * Proposes whose bet comes next, going once round the table and passing over whoever sat out the last round. If only
 * such people are left it proposes nobody, and once everyone has bet it stays with `current`.
 * @type {(game: Api["OichoKabuGame"], round: Round, current?: string) => string | undefined}
 */
function nextBettor(game, round, current) {
  const [backers, last] = [backersOf(game, round), game.state.last_settlement];
  if (backers.length === 1) return backers[0];
  const hasBet = backers.map((each) => round.bets.some((bet) => bet.player === each));
  if (hasBet.every(Boolean)) return current;
  return backers
    .slice(hasBet.lastIndexOf(true) + 1)
    .find((each) => !last || last.dealer === each || last.bets.some((bet) => bet.player === each));
}

/** Returns whose bet a chip would be. @type {(store: GameStore, round: Round) => string | undefined} */
const bettor = (store, round) =>
  backersOf(store.game, round).find((each) => each === draftOf(store).player) ?? nextBettor(store.game, round);

/** @param {{ store: GameStore, round: Api["OichoKabuRoundView"], type: (place: object) => void, children?: unknown }} props */
export function Betting({ store, round, type, children }) {
  const { game } = store;
  const draft = draftOf(store);
  const backers = backersOf(game, round);
  const player = bettor(store, round);
  const following = draft.hasStaked ? nextBettor(game, round, player) : player;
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
  function reasonAgainst(chips) {
    if (!hand) return t("kabu.disabled.field_first");
    return player ? chips > round.chips_left && left : t("kabu.disabled.player_first");
  }
  const left = t("kabu.disabled.over_limit", { chips: number(round.chips_left) });
  const chips = chipsFor(game.rules.limit).map((each) => {
    const onPress = () =>
      hand &&
      player &&
      store.tap({ events: [{ type: "bet", player, hand, chips: each }], draft: { ...draft, player, hasStaked: true } });
    return html`<${Button} class="chip" repeatable disabledReason=${reasonAgainst(each)} onPress=${onPress}>${number(each, each >= 10_000 ? { notation: "compact" } : {})}<//>`;
  });

  function close() {
    const first = impliedMove(game, true);
    if (first) record(store, [first]);
    else store.tap({ draft: { ...draft, areBetsIn: true }, said: t("kabu.bets_in") });
  }

  function prompt() {
    if (!following) return t(player ? "kabu.bets.more" : "kabu.bets.who");
    const step = !hand ? "field" : following === player ? "chips" : "next";
    return t(`kabu.bets.${step}`, { name: nameIn(game, following) });
  }

  return html`
    <div class="play-area"><${Hands} game=${game} round=${round} target=${hand} buttonFor=${buttonFor} /></div>
    <section class="pad">
      <h2 aria-live="polite"><span>${prompt()}</span> <small>${" "}${t("kabu.left", { chips: number(round.chips_left) })}</small></h2>
      <${PlayerChoices}
        game=${game}
        label=${term("player")}
        players=${backers}
        value=${player}
        choose=${(/** @type {string} */ each) => pick({ player: each, hand: draft.hasStaked ? undefined : hand }, nameIn(game, each))}
      />
      <div class="chips" role="group" aria-label=${term("chips")}>
        ${chips}
        <${Button} class="chip quiet" aria-label=${t("kabu.other_amount")} disabledReason=${reasonAgainst(1)} onPress=${() => type({ player, hand })}>…<//>
      </div>
      <div class="actions">
        ${children}
        <${Button} class="primary" disabledReason=${!round.bets.length && t("refused.no_bets")} onPress=${close}>${t("kabu.bets_in")}<//>
      </div>
    </section>
  `;
}

/** @param {{ store: GameStore, player: string, hand: Api["OichoKabuStake"]["hand"], close: () => void }} props */
export function TypedBet({ store, player, hand, close }) {
  const [chips, setChips] = useState(0);
  const offer = store.offer("bet");
  function bet() {
    store.tap({
      events: [{ type: "bet", player, hand, chips }],
      draft: { ...draftOf(store), player, hasStaked: true },
    });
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
