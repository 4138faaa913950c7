// @ts-check

import { ConcurrentChange } from "../../components/concurrent-change.js";
import { PlayerChoices } from "../../components/player-choices.js";
import { t, term } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";
import { Button } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { showHint } from "../../ui/notices.js";
import { html, useState } from "../../vendor/htm-preact.js";
import { draftOf, forPickedPlayer, turnOf } from "./draft.js";
import { Pad } from "./pad.js";
import { Sheet } from "./sheet.js";

/** @typedef {{ player: string, choices: Api["CachoChoice"][] }} Writing */

/** @param {{ store: import("./draft.js").GameStore, correct: (name: string) => void, children?: unknown }} props */
export function Play({ store: gameStore, correct, children }) {
  const store = forPickedPlayer(gameStore);
  const { game } = store;
  const { player, throws } = turnOf(store);
  const { turnDraft, orphaned } = draftOf(store);
  const [writing, setWriting] = useState(/** @type {Writing | null} */ (null));
  const [score, mark] = [store.offer("score"), store.offer("mark")];

  /** @type {import("./sheet.js").ButtonFor} */
  function buttonFor(box) {
    const choices = mark?.choices.filter((choice) => choice.box === box) ?? [];
    const points = score?.choices.find((choice) => choice.box === box)?.points;
    const isMidThrow = turnDraft.thrown.length + orphaned.length > 0;
    const disabledReason =
      (!mark && t("refused.lot_unfinished")) ||
      (isMidThrow && t("cacho.disabled.mid_throw")) ||
      (Boolean(turnDraft.flips?.length) && t("cacho.disabled.flipping"));
    if (!throws || turnDraft.isByHand) return { disabledReason, onPress: () => setWriting({ player, choices }) };
    const owesFlip = store.offer("flip") && !game.rules.flips.includes(0);
    const reasonAgainst = points === undefined && t(owesFlip ? "refused.flip_required" : "refused.must_score");
    return {
      points,
      disabledReason: disabledReason || reasonAgainst,
      onPress: () => store.tap({ events: [{ type: "score", player, box }], draft: {} }),
    };
  }

  const choose = (/** @type {string} */ picked) =>
    turnDraft.thrown.length
      ? showHint(t("cacho.disabled.mid_throw"))
      : store.tap({ draft: { player: picked }, said: nameIn(game, picked) });
  const players = game.state.sheets
    .map((sheet) => sheet.player)
    .filter((each) => gameStore.offers("mark").some((offer) => offer.player === each));
  const choice = html`<div class="whose-turn"><${PlayerChoices} game=${game} label=${t("cacho.whose_turn")} players=${players} value=${player} choose=${choose} /></div>`;
  return html`
    ${players.length > 1 ? choice : children}
    <${Sheet}
      sheet=${game.state.sheets.find((sheet) => sheet.player === player)}
      heading=${t("cacho.turn", { name: nameIn(game, player) })}
      buttonFor=${buttonFor}
      correct=${correct}
    />
    <${Pad} store=${store} />
    ${writing && html`<${Points} store=${store} ...${writing} close=${() => setWriting(null)} />`}
  `;
}

/**
 * Asks for the points of a box that is written without its dice.
 * @param {Writing & { store: import("./draft.js").GameStore, close: () => void }} props
 */
function Points({ store, player, choices, close }) {
  /** @param {Api["CachoChoice"]} choice */
  function write(choice) {
    store.tap({ events: [{ type: "mark", player, ...choice }], draft: {} });
    close();
  }
  const disabledReason = turnOf(store).player !== player && t("refused.out_of_turn");
  return html`
    <${Dialog} title="${nameIn(store.game, player)} · ${term(choices[0].box)}" close=${close}>
      <div class="keypad points">
        ${choices.map((choice) => html`<${Button} disabledReason=${disabledReason} onPress=${() => write(choice)}>${choice.points}<//>`)}
      </div>
      <${ConcurrentChange} store=${store} />
    <//>
  `;
}
