// @ts-check

import { Meanwhile } from "../../components/concurrent-change.js";
import { People } from "../../components/player-choices.js";
import { t, term } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";
import { Key } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { tell } from "../../ui/notices.js";
import { html, useState } from "../../vendor/htm-preact.js";
import { asPicked, cupOf, turnOf } from "./draft.js";
import { Pad } from "./pad.js";
import { Sheet } from "./sheet.js";

/** @typedef {{ player: string, choices: Api["CachoChoice"][] }} Writing */

/** @param {{ table: import("./draft.js").Table, correct: (name: string) => void, children?: unknown }} props */
export function Play({ table: whole, correct, children }) {
  const table = asPicked(whole);
  const { game } = table;
  const { player, throws } = turnOf(table);
  const { cup, stranded } = cupOf(table);
  const [writing, setWriting] = useState(/** @type {Writing | null} */ (null));
  const [score, mark] = [table.offer("score"), table.offer("mark")];

  /** @type {import("./sheet.js").KeyOf} */
  function keyOf(box) {
    const choices = mark?.choices.filter((choice) => choice.box === box) ?? [];
    const points = score?.choices.find((choice) => choice.box === box)?.points;
    const isMidThrow = cup.thrown.length + stranded.length > 0;
    const why =
      (!mark && t("refused.lot_unfinished")) ||
      (isMidThrow && t("cacho.why.mid_throw")) ||
      (Boolean(cup.flips?.length) && t("cacho.why.flipping"));
    if (!throws || cup.isByHand) return { why, press: () => setWriting({ player, choices }) };
    const owesFlip = table.offer("flip") && !game.rules.flips.includes(0);
    const whyNot = points === undefined && t(owesFlip ? "refused.flip_required" : "refused.must_score");
    return {
      points,
      why: why || whyNot,
      press: () => table.tap({ events: [{ type: "score", player, box }], draft: {} }),
    };
  }

  const choose = (/** @type {string} */ picked) =>
    cup.thrown.length
      ? tell(t("cacho.why.mid_throw"))
      : table.tap({ draft: { player: picked }, said: nameIn(game, picked) });
  const players = game.state.sheets
    .map((sheet) => sheet.player)
    .filter((each) => whole.offers("mark").some((offer) => offer.player === each));
  const choice = html`<div class="whose-turn"><${People} game=${game} label=${t("cacho.whose_turn")} players=${players} value=${player} choose=${choose} /></div>`;
  return html`
    ${players.length > 1 ? choice : children}
    <${Sheet}
      sheet=${game.state.sheets.find((sheet) => sheet.player === player)}
      heading=${t("cacho.turn", { name: nameIn(game, player) })}
      keyOf=${keyOf}
      correct=${correct}
    />
    <${Pad} table=${table} />
    ${writing && html`<${Points} table=${table} ...${writing} close=${() => setWriting(null)} />`}
  `;
}

/** A box written without its dice. @param {Writing & { table: import("./draft.js").Table, close: () => void }} props */
function Points({ table, player, choices, close }) {
  /** @param {Api["CachoChoice"]} choice */
  function write(choice) {
    table.tap({ events: [{ type: "mark", player, ...choice }], draft: { player: table.draft.player } });
    close();
  }
  const why = turnOf(table).player !== player && t("refused.out_of_turn");
  return html`
    <${Dialog} title="${nameIn(table.game, player)} · ${term(choices[0].box)}" close=${close}>
      <div class="keypad points">
        ${choices.map((choice) => html`<${Key} why=${why} press=${() => write(choice)}>${choice.points}<//>`)}
      </div>
      <${Meanwhile} table=${table} />
    <//>
  `;
}
