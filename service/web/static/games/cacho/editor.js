// @ts-check
/** Describes a turn for the timeline, and edits it as a form. */

import { markable } from "../../forecast/cacho.js";
import { list, number, t, term } from "../../lib/i18n.js";
import { replaced, without } from "../../lib/lists.js";
import { nameIn } from "../../lib/names.js";
import { applyMoves } from "../../recording/turns.js";
import { Button, Checkbox, Field, Select } from "../../ui/controls.js";
import { html } from "../../vendor/htm-preact.js";
import { filledBy } from "./draft.js";

/**
 * @typedef {import("../../recording/turns.js").Turn<Api["CachoGame"]>} Turn
 * @typedef {{ type: "roll" | "hold" | "flip", dice: number[] }} Step
 * @typedef {{ steps: Step[], box?: Api["CachoChoice"]["box"], points?: number, isDormida?: boolean }} Draft Points are for a box written by hand.
 */

const OF_A_TURN = ["roll", "hold", "flip", "score", "mark", "skip", "dormida"];

/** @type {(turn: Turn) => import("../index.js").Editor<Draft> | null} */
export function editorOf({ moves, before, after }) {
  const player = "player" in moves[0] ? moves[0].player : "";
  const isFree = before.rules.turns === "free";
  const wasGivenUp = isFree && moves[moves.length - 1].type === "skip";
  if (!player || !OF_A_TURN.includes(moves[0].type)) return null;
  const steps = moves.flatMap((move) => ("dice" in move ? [{ type: move.type, dice: move.dice }] : []));
  const [last] = moves.flatMap((move) => ("box" in move ? [move] : []));
  const sheet = after.state.sheets.find((each) => each.player === player);
  const points = last && sheet?.boxes[last.box]?.points;
  const others = moves.filter((move) => !OF_A_TURN.includes(move.type));
  const isUnderWay = Boolean(after.state.turn?.throws);
  /** @type {Move[]} */
  const skip = isFree || isUnderWay || others.length || after.status === "finished" ? [] : [{ type: "skip", player }];

  /** @type {(draft: Draft) => Move[]} */
  function movesOf({ steps, box, points, isDormida }) {
    if (isDormida) return [{ type: "dormida", player }];
    const givenUp = wasGivenUp ? [{ type: "skip", player }] : [];
    const played = steps.map((step) => ({ ...step, player }));
    const ending = box && { player, box, ...(points === undefined ? { type: "score" } : { type: "mark", points }) };
    return /** @type {Move[]} */ ([...played, ...(ending ? [ending] : played.length ? givenUp : skip), ...others]);
  }

  const unscored =
    moves[moves.length - 1].type === "skip"
      ? "cacho.skipped"
      : after.state.ended_by === "dormida"
        ? "cacho.ended.dormida"
        : null;
  return {
    name: `${player} ${last?.box}`,
    title: t("cacho.turn_n", { number: 1 + filledBy(before, player), name: nameIn(after, player) }),
    detail: list(
      steps.map(({ type, dice }) => t(`cacho.step.${type}`, { dice: dice.join("-") || t("cacho.nothing") })),
    ),
    outcome: last ? `${term(last.box)} ${number(points ?? 0)}` : unscored ? t(unscored) : "…",
    draft: {
      steps,
      box: last?.box,
      points: last?.type === "mark" ? last.points : undefined,
      isDormida: moves[0].type === "dormida",
    },
    movesOf,
    struckOut: movesOf({ steps: [] }),
    Fields,
  };
}

/** @param {{ turn: Turn, editor: import("../index.js").Editor<Draft>, draft: Draft, set: (draft: Draft) => void }} props */
function Fields({ turn: { before }, editor, draft, set }) {
  const { steps, box, points } = draft;
  const setSteps = (/** @type {Step[]} */ changed) => set({ ...draft, steps: changed });
  const add = (/** @type {Step["type"][]} */ ...types) =>
    setSteps([...steps, ...types.map((type) => ({ type, dice: [] }))]);
  const scores = applyMoves(before, editor.movesOf({ steps })).game.next.find(
    (offer) => offer.type === "score",
  )?.choices;
  const marks = box ? markable(before.rules, box) : [];
  const boxes = Object.keys(before.state.sheets[0].boxes).map((each) => {
    const worth =
      steps.length && points === undefined ? scores?.find((choice) => choice.box === each)?.points : undefined;
    return [each, `${term(each)} ${worth ?? ""}`];
  });
  const setDormida = (/** @type {boolean} */ isDormida) => set({ ...draft, isDormida });
  const dormida =
    before.rules.dormida &&
    html`<${Checkbox} label=${t("cacho.was_dormida")} value=${draft.isDormida} set=${setDormida} />`;
  if (draft.isDormida) return dormida;
  return html`
    ${steps.map(
      (step, index) => html`
        <div class="row">
          <${Field}
            label=${t(`cacho.field.${step.type}`, { number: steps.slice(0, index + 1).filter((each) => each.type === "roll").length })}
            inputmode="numeric"
            required=${step.type !== "hold"}
            pattern="[1-6]{0,5}"
            data-error=${t("cacho.invalid.dice")}
            value=${step.dice.join("")}
            set=${(/** @type {string} */ typed) => setSteps(replaced(steps, index, { ...step, dice: digitsOf(typed) }))}
          />
          <${Button} class="quiet" aria-label=${t("remove")} onPress=${() => setSteps(without(steps, index))}>✕<//>
        </div>
      `,
    )}
    <div class="row">
      <${Button} class="quiet" onPress=${() => (steps.length ? add("hold", "roll") : add("roll"))}>${t("cacho.add_throw")}<//>
      ${before.rules.flips.some(Boolean) && html`<${Button} class="quiet" onPress=${() => add("flip")}>${t("cacho.add_flip")}<//>`}
    </div>
    <div class="row">
      <${Select}
        label=${term("box")}
        options=${[[undefined, "—"], ...boxes]}
        value=${box}
        set=${(/** @type {Draft["box"]} */ chosen) => set({ steps, box: chosen })}
      />
      ${
        box &&
        html`<${Select}
          label=${term("points")}
          required=${!steps.length}
          options=${[[undefined, steps.length ? t("cacho.from_dice") : "—"], ...marks.map((each) => [each, number(each)])]}
          value=${points}
          set=${(/** @type {number} */ chosen) => set({ ...draft, points: chosen })}
        />`
      }
    </div>
    ${dormida}
  `;
}

/** @param {string} typed */
const digitsOf = (typed) => (typed.normalize("NFKC").match(/\d/g) ?? []).map(Number);
