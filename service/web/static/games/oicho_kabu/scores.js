// @ts-check

import { sum } from "../../forecast/shared.js";
import { describeEvent } from "../../lib/describe-event.js";
import { list, signed, t, term } from "../../lib/i18n.js";
import { nameIn, verdictOf } from "../../lib/names.js";
import { Button } from "../../ui/controls.js";
import { html } from "../../vendor/htm-preact.js";
import { Debts } from "./debts.js";
import { Hands } from "./hands.js";
import { stakeOf } from "./outcomes.js";

/** @typedef {{ store: import("./draft.js").GameStore, correct: (name?: string) => void, children?: unknown }} Props */

/** @param {Props} props */
export function Scores({ store, correct, children }) {
  const { game } = store;
  const { round, balances, seated, last_settlement: settled } = game.state;
  const watched = round
    ? html`<${Hands} game=${game} round=${round} target=${round.due} />`
    : html`<${LastRound} store=${store} correct=${correct} />`;
  return html`
    ${
      game.status === "finished" &&
      html`<section class="ending" role="status"><h2>${verdictOf(game) || term("finished")}</h2></section>`
    }
    ${children}
    ${game.status === "playing" && !store.mayRecord && watched}
    <div class="columns">
      <section class="panel stack" aria-label=${term("chips")}>
        <h2>${term("chips")}</h2>
        <ul class="lines">
          ${balances.map(({ player, chips }) => chipsLine(game, player, !seated.includes(player) && t("left"), chips))}
        </ul>
        ${settled && html`<${Button} class="quiet" onPress=${() => correct()}>${t("kabu.all_rounds")}<//>`}
      </section>
      <${Debts} store=${store} />
    </div>
  `;
}

/** Shows how the last round came out, or that it was called off. @param {Props} props */
export function LastRound({ store: { game, past }, correct }) {
  const { last_settlement: settled } = game.state;
  const last = past.find(({ entry }) => !["join", "leave", "pay", "change_rules"].includes(entry.type))?.entry;
  if (last?.type === "redeal") return html`<p class="empty">${describeEvent(last, game)}</p>`;
  if (!settled) return html`<p class="empty">${t("kabu.no_rounds")}</p>`;
  const count = settled.number;
  return html`
    <${Button} class="quiet last-round" onPress=${() => correct(`round ${count}`)}>${t("kabu.last_round", { number: count })}<//>
    <${SettledRound} game=${game} settled=${settled} />
  `;
}

/** @param {{ game: Game, settled: Api["OichoKabuSettlement"] }} props */
export function SettledRound({ game, settled }) {
  const { dealer, hands, bets } = settled;
  if (hands.length > 0) return html`<${Hands} game=${game} round=${settled} />`;
  return html`
    <ul class="lines panel">
      ${bets.map((bet) => chipsLine(game, bet.player, list([bet.hand && term(bet.hand), stakeOf(bet)].filter(Boolean)), bet.net))}
      ${chipsLine(game, dealer, term("dealer"), -sum(bets.map((bet) => bet.net)))}
    </ul>
  `;
}

/** @type {(game: Game, player: string, note: unknown, chips: number) => unknown} */
function chipsLine(game, player, note, chips) {
  return html`
    <li>
      <span><bdi>${nameIn(game, player)}</bdi>${note && html`<small>${note}</small>`}</span>
      <b class=${chips > 0 ? "win" : chips < 0 ? "lose" : ""}>${signed(chips)}</b>
    </li>
  `;
}
