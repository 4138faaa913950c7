// @ts-check
/** Forms for a game that is known only by its totals. */

import { sum } from "../forecast/shared.js";
import { number, t, term } from "../lib/i18n.js";
import { replaced } from "../lib/lists.js";
import { nameIn } from "../lib/names.js";
import { startGame } from "../recording/create.js";
import { nightName } from "../recording/paper.js";
import { tap } from "../recording/taps.js";
import { Button, Checkbox, NumberField } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Form, Invalid } from "../ui/form.js";
import { html, useState } from "../vendor/htm-preact.js";
import { RecordDialog } from "./record-dialog.js";

/** @typedef {{ player: string, score?: number, rank?: number | null }} Total */

/** @param {{ game: Game, scores: Total[], set: (scores: Total[]) => void }} props `game` is as it was before any move. */
export function TotalsFields({ game, scores, set }) {
  const [isRanked, setRanked] = useState(scores.some(({ rank }) => rank));
  const [highest] = game.also.flatMap((offer) => ("highest" in offer ? [offer.highest] : []));
  const total = sum(scores.map(({ score }) => score ?? 0));
  const areRanksSound = scores.every(
    ({ rank }) => rank === 1 + scores.filter((other) => Number(other.rank) < Number(rank)).length,
  );
  const rows = scores.map((each, index) => {
    const fieldProps = (/** @type {"score" | "rank"} */ name) => {
      const change = (/** @type {number} */ value) => set(replaced(scores, index, { ...each, [name]: value }));
      return { label: term(name), value: each[name], set: change, required: true };
    };
    const range = highest ? { min: 0, max: highest } : { min: -1e12, max: 1e12 };
    return html`
      <fieldset class="row boxed">
        <legend><bdi>${nameIn(game, each.player)}</bdi></legend>
        <${NumberField} ...${fieldProps("score")} ...${range} />
        ${isRanked && html`<${NumberField} ...${fieldProps("rank")} min="1" max=${scores.length} />`}
      </fieldset>
    `;
  });
  /** @param {boolean} wanted */
  function rank(wanted) {
    setRanked(wanted);
    set(scores.map(({ player, score }) => ({ player, score })));
  }
  return html`
    ${rows}
    <${Checkbox} label=${t("totals.ranked")} value=${isRanked} set=${rank} />
    ${!highest && total !== 0 && html`<${Invalid} text=${t("totals.unbalanced", { total: number(total) })} />`}
    ${isRanked && !areRanksSound && html`<${Invalid} text=${t("invalid.ranks")} />`}
  `;
}

/** @param {{ store: import("../recording/game-store.js").GameStore, close: () => void }} props */
export function WrittenTotals({ store, close }) {
  const [game] = useState(store.game);
  const [scores, setScores] = useState(/** @type {Total[]} */ (game.players.map(({ id }) => ({ player: id }))));
  function save() {
    store.tap({ events: [/** @type {Move} */ ({ type: "result", scores })], draft: {} });
  }
  return html`
    <${RecordDialog} store=${store} title=${t("totals")} record=${save} close=${close}>
      <${TotalsFields} game=${game} scores=${scores} set=${setScores} />
    <//>
  `;
}

/** Starts the game only once its totals are saved, so that backing out leaves nothing. @param {{ game: Game, close: () => void }} props */
export function TotalsOfNewGame({ game, close }) {
  const [scores, setScores] = useState(/** @type {Total[]} */ (game.players.map(({ id }) => ({ player: id }))));
  function save() {
    startGame(game);
    tap(game.id, { events: [/** @type {Move} */ ({ type: "result", scores })] });
  }
  return html`
    <${Dialog} title="${t("totals")} · ${nightName(game.night)}" close=${close}>
      <${Form} submit=${save}>
        <${TotalsFields} game=${game} scores=${scores} set=${setScores} />
        <div class="row fill pinned"><${Button} class="primary">${t("save")}<//></div>
      <//>
    <//>
  `;
}
