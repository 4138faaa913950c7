// @ts-check

import { GAMES } from "../games/index.js";
import { inWords } from "../lib/describe-event.js";
import { explain } from "../lib/error-messages.js";
import { t, term } from "../lib/i18n.js";
import { nameIn } from "../lib/names.js";
import { follow } from "../recording/turns.js";
import { Count, Key, Select } from "../ui/controls.js";
import { Form, Refused } from "../ui/form.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Preview } from "./preview.js";
import { TotalsFields } from "./totals.js";

/**
 * @typedef {import("../recording/turns.js").Chapter} Chapter
 * @typedef {import("../games/index.js").Editor<any>} Editor
 * @typedef {Record<number, { draft: unknown, isStruckOut?: boolean }>} Edits By the chapter's place.
 */

/** @type {(chapter: Chapter) => Editor} */
export function editorOf(chapter) {
  const [{ id, version, ...move }] = chapter.moves;
  const single = { name: id, title: inWords(move, chapter.after), detail: "", outcome: "", struckOut: [] };
  return (
    GAMES[chapter.before.game_type].editorOf(chapter) ?? { ...single, draft: move, movesOf: (draft) => [draft], Fields }
  );
}

/** For a move between turns or rounds. @param {{ chapter: Chapter, draft: Record<string, any>, set: (draft: object) => void }} props */
function Fields({ chapter: { before, after: game }, draft, set }) {
  if (draft.scores) {
    return html`<${TotalsFields} game=${before} scores=${draft.scores} set=${(/** @type {object} */ scores) => set({ ...draft, scores })} />`;
  }
  const bound = (/** @type {string} */ name) => {
    return {
      label: term(name),
      value: draft[name],
      set: (/** @type {unknown} */ value) => set({ ...draft, [name]: value }),
    };
  };
  const players = game.players.map(({ id }) => [id, nameIn(game, id)]);
  return html`
    <div class="row">
      ${"player" in draft && html`<${Select} options=${players} ...${bound("player")} />`}
      ${"chips" in draft && html`<${Count} min="1" required ...${bound("chips")} />`}
      ${"die" in draft && html`<${Count} min="1" max="6" required ...${bound("die")} />`}
      ${"card" in draft && html`<${Count} min="1" max="13" required ...${bound("card")} />`}
    </div>
  `;
}

/**
 * Corrects a turn or a round as a whole. If a later one then no longer fits, it is offered for correction too.
 * @param {{ table: import("../recording/game-store.js").Table, chapters: Chapter[], first: number, done: () => void }} props
 */
export function Amend({ table, chapters, first, done }) {
  const [edits, setEdits] = useState(/** @type {Edits} */ ({ [first]: { draft: editorOf(chapters[first]).draft } }));
  const [proposal, setProposal] = useState(/** @type {import("./preview.js").Proposal | null} */ (null));
  const [refusal, setRefusal] = useState("");

  /** @param {Edits} changed */
  function propose(changed) {
    setEdits(changed);
    setRefusal("");
    setProposal(amendOf(chapters, changed));
  }

  /** @param {import("../lib/api.js").Problem} problem */
  function refused(problem) {
    const misfit = chapters.findIndex(({ moves }) => moves.some(({ id }) => id === problem.event));
    const editor = misfit >= 0 && editorOf(chapters[misfit]);
    if (editor) setEdits({ [misfit]: { draft: editor.draft }, ...edits });
    setRefusal(editor ? t("timeline.misfit", { title: editor.title, reason: explain(problem) }) : explain(problem));
    setProposal(null);
  }

  if (proposal) {
    return html`<${Preview} table=${table} ...${proposal} back=${() => setProposal(null)} done=${done} refused=${refused} />`;
  }
  const forms = Object.entries(edits).map(([place, { draft, isStruckOut }]) => {
    const [chapter, editor] = [chapters[Number(place)], editorOf(chapters[Number(place)])];
    const set = (/** @type {unknown} */ changed) => setEdits({ ...edits, [place]: { draft: changed } });
    const strike = () => propose({ ...edits, [place]: { draft, isStruckOut: true } });
    return html`
      <section class="stack chapter" key=${place} aria-label=${editor.title}>
        <h3><bdi>${editor.title}</bdi>${editor.outcome && ` · ${editor.outcome}`}</h3>
        ${
          isStruckOut
            ? html`<${Key} press=${() => set(draft)}>${t("timeline.keep")}<//>`
            : html`
                <${editor.Fields} chapter=${chapter} editor=${editor} draft=${draft} set=${set} />
                <${Key} class="quiet danger" press=${strike}>${t("timeline.remove")}<//>
              `
        }
      </section>
    `;
  });
  return html`
    <${Form} submit=${() => propose(edits)}>
      ${forms}
      <${Refused} text=${refusal} />
      <div class="row fill pinned">
        <${Key} press=${done}>${t("cancel")}<//>
        <${Key} class="primary">${t("preview.check")}<//>
      </div>
    <//>
  `;
}

/** One amend, from the first edited chapter to the last; or to the end, if the game now ends sooner. @type {(chapters: Chapter[], edits: Edits) => import("./preview.js").Proposal} */
function amendOf(chapters, edits) {
  const places = Object.keys(edits).map(Number);
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const moves = chapters.slice(first, last + 1).flatMap((chapter, offset) => {
    const edit = edits[first + offset];
    if (!edit) return chapter.moves.map(({ id, version, ...move }) => move);
    const made = edit.isStruckOut ? editorOf(chapter).struckOut : editorOf(chapter).movesOf(edit.draft);
    const timeOf = (/** @type {number} */ place) => chapter.moves[Math.min(place, chapter.moves.length - 1)].at;
    return made.map((move, place) => ({ ...move, id: undefined, version: undefined, at: timeOf(place) }));
  });
  const { game, played } = follow(chapters[first].before, moves);
  const endsHere = game.status === "finished" && chapters[last].after.status !== "finished";
  const replace = chapters
    .slice(first, endsHere ? undefined : last + 1)
    .flatMap((chapter) => chapter.moves.map(({ id }) => id));
  const dropped = endsHere ? chapters.length - 1 - last : 0;
  const event = /** @type {GameEvent} */ ({
    type: "amend",
    replace,
    with: game.status === "finished" ? moves.slice(0, played) : moves,
  });
  return { event, warning: dropped ? t("timeline.ends_here", { count: dropped }) : undefined };
}
