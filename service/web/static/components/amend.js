// @ts-check

import { GAMES } from "../games/index.js";
import { describeEvent } from "../lib/describe-event.js";
import { errorMessage } from "../lib/error-messages.js";
import { t, term } from "../lib/i18n.js";
import { nameIn } from "../lib/names.js";
import { applyMoves } from "../recording/turns.js";
import { Button, NumberField, Select } from "../ui/controls.js";
import { Form, FormError } from "../ui/form.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Preview } from "./preview.js";
import { TotalsFields } from "./totals.js";

/**
 * @typedef {import("../recording/turns.js").Turn} Turn
 * @typedef {import("../games/index.js").Editor<any>} Editor
 * @typedef {Record<number, { draft: unknown, isStruckOut?: boolean }>} Edits Keyed by the turn's index.
 */

/** @type {(turn: Turn) => Editor} */
export function editorOf(turn) {
  const [{ id, version, ...move }] = turn.moves;
  const single = { name: id, title: describeEvent(move, turn.after), detail: "", outcome: "", struckOut: [] };
  return GAMES[turn.before.game_type].editorOf(turn) ?? { ...single, draft: move, movesOf: (draft) => [draft], Fields };
}

/**
 * Shows the fields of a single move that lies between turns or rounds.
 * @param {{ turn: Turn, draft: Record<string, any>, set: (draft: object) => void }} props
 */
function Fields({ turn: { before, after: game }, draft, set }) {
  if (draft.scores) {
    return html`<${TotalsFields} game=${before} scores=${draft.scores} set=${(/** @type {object} */ scores) => set({ ...draft, scores })} />`;
  }
  const fieldProps = (/** @type {string} */ name) => {
    return {
      label: term(name),
      value: draft[name],
      set: (/** @type {unknown} */ value) => set({ ...draft, [name]: value }),
    };
  };
  const players = game.players.map(({ id }) => [id, nameIn(game, id)]);
  return html`
    <div class="row">
      ${"player" in draft && html`<${Select} options=${players} ...${fieldProps("player")} />`}
      ${"chips" in draft && html`<${NumberField} min="1" required ...${fieldProps("chips")} />`}
      ${"die" in draft && html`<${NumberField} min="1" max="6" required ...${fieldProps("die")} />`}
      ${"card" in draft && html`<${NumberField} min="1" max="13" required ...${fieldProps("card")} />`}
    </div>
  `;
}

/**
 * Corrects a turn or a round as a whole. If a later one then no longer fits, it is offered for correction too.
 * @param {{ store: import("../recording/game-store.js").GameStore, turns: Turn[], first: number, done: () => void }} props
 */
export function Amend({ store, turns, first, done }) {
  const [edits, setEdits] = useState(/** @type {Edits} */ ({ [first]: { draft: editorOf(turns[first]).draft } }));
  const [proposal, setProposal] = useState(/** @type {import("./preview.js").Proposal | null} */ (null));
  const [refusal, setRefusal] = useState("");

  /** @param {Edits} changed */
  function propose(changed) {
    setEdits(changed);
    setRefusal("");
    setProposal(amendOf(turns, changed));
  }

  /** @param {import("../lib/api.js").Problem} problem */
  function refused(problem) {
    const conflicting = turns.findIndex(({ moves }) => moves.some(({ id }) => id === problem.event));
    const editor = conflicting >= 0 && editorOf(turns[conflicting]);
    if (editor) setEdits({ [conflicting]: { draft: editor.draft }, ...edits });
    setRefusal(
      editor ? t("timeline.conflict", { title: editor.title, reason: errorMessage(problem) }) : errorMessage(problem),
    );
    setProposal(null);
  }

  if (proposal) {
    return html`<${Preview} store=${store} ...${proposal} back=${() => setProposal(null)} done=${done} refused=${refused} />`;
  }
  const forms = Object.entries(edits).map(([index, { draft, isStruckOut }]) => {
    const [turn, editor] = [turns[Number(index)], editorOf(turns[Number(index)])];
    const set = (/** @type {unknown} */ changed) => setEdits({ ...edits, [index]: { draft: changed } });
    const strike = () => propose({ ...edits, [index]: { draft, isStruckOut: true } });
    return html`
      <section class="stack turn-form" key=${index} aria-label=${editor.title}>
        <h3><bdi>${editor.title}</bdi>${editor.outcome && ` · ${editor.outcome}`}</h3>
        ${
          isStruckOut
            ? html`<${Button} onPress=${() => set(draft)}>${t("timeline.keep")}<//>`
            : html`
                <${editor.Fields} turn=${turn} editor=${editor} draft=${draft} set=${set} />
                <${Button} class="quiet danger" onPress=${strike}>${t("timeline.remove")}<//>
              `
        }
      </section>
    `;
  });
  return html`
    <${Form} submit=${() => propose(edits)}>
      ${forms}
      <${FormError} text=${refusal} />
      <div class="row fill pinned">
        <${Button} onPress=${done}>${t("cancel")}<//>
        <${Button} class="primary">${t("preview.check")}<//>
      </div>
    <//>
  `;
}

/**
 * Builds one `amend` event, from the first edited turn to the last, or to the end if the game now ends sooner.
 * @type {(turns: Turn[], edits: Edits) => import("./preview.js").Proposal}
 */
function amendOf(turns, edits) {
  const indexes = Object.keys(edits).map(Number);
  const [first, last] = [Math.min(...indexes), Math.max(...indexes)];
  const moves = turns.slice(first, last + 1).flatMap((turn, offset) => movesAfter(turn, edits[first + offset]));
  const { game, played } = applyMoves(turns[first].before, moves);
  const endsHere = game.status === "finished" && turns[last].after.status !== "finished";
  const replace = turns.slice(first, endsHere ? undefined : last + 1).flatMap((turn) => turn.moves.map(({ id }) => id));
  const dropped = endsHere ? turns.length - 1 - last : 0;
  const event = /** @type {GameEvent} */ ({
    type: "amend",
    replace,
    with: game.status === "finished" ? moves.slice(0, played) : moves,
  });
  const warning = dropped ? t("timeline.ends_here", { count: dropped }) : undefined;
  return { event, warning, rewrites: rewritesOf(turns, edits) };
}

/** Describes each edited turn as it was and as it would be. @type {(turns: Turn[], edits: Edits) => import("./preview.js").Rewrite[]} */
function rewritesOf(turns, edits) {
  const indexes = Object.keys(edits).map(Number);
  let { before } = turns[Math.min(...indexes)];
  return turns.slice(0, Math.max(...indexes) + 1).flatMap((turn, index) => {
    if (index < Math.min(...indexes)) return [];
    const moves = /** @type {Turn["moves"]} */ (movesAfter(turn, edits[index]));
    const rewritten = { ...turn, moves, before, after: applyMoves(before, moves).game };
    before = rewritten.after;
    const now = edits[index]?.isStruckOut || !moves.length ? t("timeline.struck_out") : summaryOf(rewritten);
    return edits[index] ? [{ title: editorOf(turn).title, old: summaryOf(turn), now }] : [];
  });
}

/** @param {Turn} turn */
function summaryOf(turn) {
  const { title, detail, outcome } = editorOf(turn);
  return [detail, outcome].filter(Boolean).join(" · ") || title;
}

/** Returns a turn's moves as new events, with its edit if it has one. @type {(turn: Turn, edit?: Edits[number]) => Move[]} */
function movesAfter(turn, edit) {
  if (!edit) return turn.moves.map(({ id, version, ...move }) => move);
  const made = edit.isStruckOut ? editorOf(turn).struckOut : editorOf(turn).movesOf(edit.draft);
  const timeOf = (/** @type {number} */ index) => turn.moves[Math.min(index, turn.moves.length - 1)].at;
  return made.map((move, index) => ({ ...move, id: undefined, version: undefined, at: timeOf(index) }));
}
