// @ts-check
/** The game so far, turn by turn or round by round; and its whole log. */

import { GAMES } from "../games/index.js";
import { getAll } from "../lib/api.js";
import { inWords } from "../lib/describe-event.js";
import { clock, t } from "../lib/i18n.js";
import { useSavedRead } from "../recording/game-store.js";
import { chaptersOf } from "../recording/turns.js";
import { Choices, Key } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Waiting } from "../ui/notices.js";
import { html, useEffect, useState } from "../vendor/htm-preact.js";
import { Amend, editorOf } from "./amend.js";

/** @typedef {import("../recording/turns.js").Chapter} Chapter */

const AT_FIRST = 60;

/** @param {{ table: import("../recording/game-store.js").Table, goTo?: string, close: () => void }} props `goTo` is a chapter's name. */
export function Timeline({ table, goTo, close }) {
  const { game } = table;
  const [view, setView] = useState("moves");
  // It holds the chapters as they were, so that another device's entries leave the form alone.
  const [amending, setAmending] = useState(/** @type {{ chapters: Chapter[], first: number } | null} */ (null));
  const read = useSavedRead(game, async () =>
    chaptersOf(game, await getAll(`/games/${game.id}/moves`), GAMES[game.game_type].isBetween),
  );
  const chapters = read.value;
  const mayCorrect = table.mayRecord && game.status !== "void";
  useEffect(() => {
    const first =
      goTo && mayCorrect && !amending ? (chapters?.findIndex((each) => editorOf(each).name === goTo) ?? -1) : -1;
    if (chapters && first >= 0) setAmending({ chapters, first });
  }, [chapters]);

  if (amending) {
    const done = goTo ? close : () => setAmending(null);
    return html`<${Dialog} key="amend" title=${t("timeline.correct")} close=${done}><${Amend} table=${table} ...${amending} done=${done} /><//>`;
  }

  /** @type {(chapter: Chapter, first: number) => unknown} */
  function row(chapter, first) {
    const { title, detail, outcome } = editorOf(chapter);
    const content = html`
      <time>${clock(chapter.moves[0].at)}</time>${" "}
      <span><bdi>${title}</bdi>${" "}<small>${detail}</small></span>${" "}
      <b>${outcome}</b>
    `;
    const press = () => chapters && setAmending({ chapters, first });
    return mayCorrect
      ? html`<${Key} class="entry-row" press=${press}>${content}<//>`
      : html`<div class="entry-row">${content}</div>`;
  }

  return html`
    <${Dialog} title=${t("timeline")} close=${close}>
      <${Choices} class="tabs" label=${t("timeline")} options=${["moves", "log"].map((each) => [each, t(`timeline.${each}`)])} value=${view} choose=${setView} />
      ${view === "moves" && mayCorrect && Boolean(chapters?.length) && html`<p class="hint">${t("timeline.how")}</p>`}
      ${view === "log" ? html`<${Log} game=${game} />` : html`<${Latest} items=${chapters} problem=${read.problem} row=${row} />`}
    <//>
  `;
}

/** @param {{ game: Game }} props */
function Log({ game }) {
  const { value: log, problem } = useSavedRead(game, () => getAll(`/games/${game.id}/events`));
  const row = (/** @type {Api["CachoEntry"]} */ entry) => html`
    <div class="entry-row">
      <time>${clock(entry.at)}</time>
      <span>${inWords(entry, game, log)}${" "}<small><bdi>${entry.recorded_by.name}</bdi>${"note" in entry && html`${": "}<q>${entry.note}</q>`}</small></span>
    </div>
  `;
  return html`<${Latest} items=${log} problem=${problem} row=${row} />`;
}

/**
 * @template T
 * @param {{ items?: T[], problem?: import("../lib/api.js").Problem, row: (item: T, index: number) => unknown }} props
 */
function Latest({ items, problem, row }) {
  const [shown, setShown] = useState(AT_FIRST);
  if (!items)
    return problem?.isPassing
      ? html`<p class="warning">${t("timeline.offline")}</p>`
      : html`<${Waiting} problem=${problem} />`;
  if (!items.length) return html`<p class="empty">${t("nothing_yet")}</p>`;
  const rows = [...items.entries()]
    .slice(-shown)
    .map(([index, item]) => html`<li key=${index}>${row(item, index)}</li>`);
  return html`
    <ol class="timeline">${rows.reverse()}</ol>
    ${items.length > shown && html`<${Key} press=${() => setShown(shown * 3)}>${t("show_more")}<//>`}
  `;
}
