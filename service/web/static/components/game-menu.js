// @ts-check
/** The menu of a game's rare actions: seating and unseating players, finishing, and correcting the set-up. */

import { GAMES } from "../games/index.js";
import { t, term } from "../lib/i18n.js";
import { nameIn } from "../lib/names.js";
import { applyMoves } from "../recording/turns.js";
import { Button } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Preview } from "./preview.js";
import { NewRules, Order, Setup } from "./setup.js";
import { SeatPicker } from "./team-picker.js";

/**
 * @typedef {import("./preview.js").Proposal} Proposal
 * @typedef {{ title: string, Step?: import("preact").FunctionComponent<any>, props?: object }} Step
 */

/** @param {{ store: import("../recording/game-store.js").GameStore, close: () => void, writeTotals: () => void }} props */
export function GameMenu({ store, close, writeTotals }) {
  const { game } = store;
  const [step, setStep] = useState(/** @type {Step} */ ({ title: t("menu") }));
  const [proposal, propose] = useState(/** @type {Proposal | null} */ (null));
  const { Preferences, isBetweenTurns } = GAMES[game.game_type];
  const [join, finish] = [store.offer("join"), store.offer("finish")];
  const notNow = t(game.status === "playing" ? "menu.not_now" : "refused.game_over");

  /** Records a move, asking first if it would end the game. @param {Move} event */
  function play(event) {
    const after = applyMoves(game, [event]).game;
    if (after.status === "finished")
      return propose({
        event,
        warning: t(`menu.finish_how.${after.results.length ? game.game_type : "blank"}`),
        label: t("menu.finish"),
      });
    store.tap({ events: [event] });
    close();
  }

  const seat = () => {
    const pick = (/** @type {Api["Named"]} */ { id }) => play({ type: "join", player: id });
    setStep({ title: t("menu.join"), Step: SeatPicker, props: { except: join?.seated, pick } });
  };

  /**
   * Asks who really played in this seat. Picking someone who is also seated exchanges the two.
   * @param {string} player
   */
  function reassign(player) {
    /** @param {Api["Named"]} person */
    function pick({ id: to }) {
      const exchange = game.players.some(({ id }) => id === to);
      const warning = t(exchange ? "menu.exchange_how" : "menu.reassign_how", {
        name: nameIn(game, player),
        to: nameIn(game, to),
      });
      propose({ event: { type: "reassign", player, to, ...(exchange && { exchange }) }, warning });
    }
    const title = t("menu.who_really", { name: nameIn(game, player) });
    setStep({ title, Step: SeatPicker, props: { except: [player], pick } });
  }

  /** @type {<T>(title: string, items: T[], label: (item: T) => string, onPress: (item: T) => void) => unknown} */
  const group = (title, items, label, onPress) =>
    items.length > 0 &&
    html`
      <div role="group" aria-label=${title}>
        <h3>${title}</h3>
        <div class="row">${items.map((item) => html`<${Button} onPress=${() => onPress(item)}><bdi>${label(item)}</bdi><//>`)}</div>
      </div>
    `;

  const menu = html`
    <div class="row fill">
      <${Button} class="primary" disabledReason=${!finish && notNow} onPress=${() => finish && play(finish)}>${t("menu.finish")}<//>
      <${Button} disabledReason=${game.competition?.match ? t("match.own_sides") : !join && (isBetweenTurns(game) && finish ? t("refused.table_full") : notNow)} onPress=${seat}>${t("menu.join")}<//>
      ${store.offer("result") && html`<${Button} onPress=${writeTotals}>${t("totals")}<//>`}
      ${
        store.offer("pay") &&
        html`<${Button} disabledReason=${!store.offer("change_rules") && notNow} onPress=${() => setStep({ title: t("menu.new_rules"), Step: NewRules })}>${t("menu.new_rules")}<//>`
      }
      <${Button} onPress=${() => setStep({ title: t("menu.setup"), Step: Setup })}>${t("menu.setup")}<//>
      <${Button} onPress=${() => setStep({ title: t("menu.order"), Step: Order })}>${t("menu.order")}<//>
    </div>
    ${group(t("menu.leave"), store.offers("leave"), (offer) => nameIn(game, offer.player), play)}
    ${group(
      t("menu.reassign"),
      game.players,
      ({ id }) => nameIn(game, id),
      ({ id }) => reassign(id),
    )}
    ${group(t("menu.void"), /** @type {const} */ (["abandoned", "mistake", "practice"]).slice(), term, (reason) =>
      propose({ event: { type: "void", reason }, warning: t("menu.void_how"), label: t("menu.void") }),
    )}
    ${Preferences && html`<${Preferences} />`}
  `;
  return html`
    <${Dialog} title=${step.title} close=${close}>
      ${proposal && html`<${Preview} store=${store} ...${proposal} back=${() => propose(null)} done=${close} />`}
      <div class="stack" hidden=${Boolean(proposal)}>
        ${step.Step ? html`<${step.Step} game=${game} propose=${propose} play=${play} ...${step.props} />` : menu}
      </div>
    <//>
  `;
}
