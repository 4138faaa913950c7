// @ts-check

import { get } from "../../lib/api.js";
import { describeEvent } from "../../lib/describe-event.js";
import { number, signed, t } from "../../lib/i18n.js";
import { nameIn } from "../../lib/names.js";
import { useFetchWhenSaved } from "../../recording/game-store.js";
import { html } from "../../vendor/htm-preact.js";
import { Die } from "./dice.js";
import { describePlay } from "./review.js";
import { Sheet } from "./sheet.js";

/** @typedef {Api["CachoStep"] & { move: Record<string, any> }} Step */

/**
 * Shows the latest of the steps that are done, with the review's verdict, and the sheets as it left them.
 * @param {{ game: Api["CachoGame"], steps: Step[], done: number, children?: unknown }} props
 */
export function ReplayStep({ game, steps, done, children }) {
  const isReviewed = game.state.ended_by && game.rules.turns !== "free" && steps.some(({ dice }) => dice.length);
  const review = useFetchWhenSaved(game, async () => (isReviewed ? get(`/games/${game.id}/review`) : undefined));
  const step = /** @type {Step | undefined} */ (steps[done - 1]);
  const choice = review.value?.players.flatMap(({ choices }) => choices).find(({ event }) => event === step?.event);
  const isAwaited = isReviewed && !review.value && Boolean(step?.dice.length);
  const name = nameIn(game, step?.move.player);
  return html`
    <div class="columns">
      <section class="panel stack step" aria-live="polite">
        ${step?.turn && html`<h2><bdi>${t("cacho.turn_n", { number: step.turn, name })}</bdi></h2>`}
        ${Boolean(step?.dice.length) && html`<div class="slots">${step?.dice.map((face) => html`<${Die} face=${face} />`)}</div>`}
        <p>
          ${step ? describeEvent(step.move, game) : t("event.start")}
          ${step?.move.type === "score" && step.filled && html`${" "}<b>${signed(step.filled.points)}</b>`}
        </p>
        ${choice && html`<${Verdict} ...${choice} />`}
        ${isAwaited && html`<p class="hint">${t(review.problem ? "review.later" : "replay.reviewing")}</p>`}
      </section>
      ${children}
    </div>
    <div class="sheets">
      ${game.state.sheets.map(
        (sheet) =>
          html`<${Sheet} sheet=${sheetAfter(sheet, steps.slice(0, done))} heading=${nameIn(game, sheet.player)} active=${sheet.player === step?.move.player} />`,
      )}
    </div>
  `;
}

/** @param {Api["CachoMistake"]} choice */
function Verdict({ played, best, lost }) {
  const words = { played: describePlay(played), best: describePlay(best), lost: number(lost) };
  return html`<p class=${lost ? "lose" : "win"}>${t(lost ? "replay.worse_choice" : "replay.best_choice", words)}</p>`;
}

/** Returns a sheet as it was after these steps. @type {(sheet: Api["CachoSheet"], steps: Step[]) => Api["CachoSheet"]} */
function sheetAfter({ player, boxes, left }, steps) {
  const own = steps.filter(({ move }) => move.player === player);
  const filledIn = (/** @type {string} */ box) => own.find(({ move }) => move.box === box)?.filled ?? null;
  return {
    player,
    total: own.reduce((total, { filled }) => total + (filled?.points ?? 0), 0),
    boxes: Object.fromEntries(Object.keys(boxes).map((box) => [box, filledIn(box)])),
    left: left && own[own.length - 1]?.move.type === "leave",
  };
}
