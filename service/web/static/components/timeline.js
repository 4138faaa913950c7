// @ts-check
/** The dialog that lists a game's turns or rounds for correction, and its whole log. */

import { GAMES } from "../games/index.js";
import { getAll } from "../lib/api.js";
import { describeDifference, describeEvent } from "../lib/describe-event.js";
import { formatTime, t } from "../lib/i18n.js";
import { keyName } from "../lib/names.js";
import { useFetchWhenSaved } from "../recording/game-store.js";
import { turnsOf } from "../recording/turns.js";
import { Button, Choices } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Loading } from "../ui/notices.js";
import { html, useEffect, useState } from "../vendor/htm-preact.js";
import { Amend, editorOf } from "./amend.js";
import { BeforeAndAfter } from "./preview.js";

/** @typedef {import("../recording/turns.js").Turn} Turn */

const INITIAL_ROWS = 60;

/** @param {{ store: import("../recording/game-store.js").GameStore, goTo?: string, close: () => void }} props `goTo` is the `name` of a turn's editor, to open at once. */
export function Timeline({ store, goTo, close }) {
  const { game } = store;
  const [view, setView] = useState("moves");
  // This holds the turns as they were, so that another device's entries leave the form alone.
  const [amending, setAmending] = useState(/** @type {{ turns: Turn[], first: number } | null} */ (null));
  const fetched = useFetchWhenSaved(game, async () =>
    turnsOf(game, await getAll(`/games/${game.id}/moves`), GAMES[game.game_type].isBetweenTurns),
  );
  const turns = fetched.value;
  const mayCorrect = store.mayRecord && game.status !== "void";
  useEffect(() => {
    const first =
      goTo && mayCorrect && !amending ? (turns?.findIndex((each) => editorOf(each).name === goTo) ?? -1) : -1;
    if (turns && first >= 0) setAmending({ turns, first });
  }, [turns]);

  if (amending) {
    const done = goTo ? close : () => setAmending(null);
    return html`<${Dialog} key="amend" title=${t("timeline.correct")} close=${done}><${Amend} store=${store} ...${amending} done=${done} /><//>`;
  }

  /** @type {(turn: Turn, first: number) => unknown} */
  function row(turn, first) {
    const { title, detail, outcome } = editorOf(turn);
    const content = html`
      <time>${formatTime(turn.moves[0].at)}</time>${" "}
      <span><bdi>${title}</bdi>${" "}<small>${detail}</small></span>${" "}
      <b>${outcome}</b>
    `;
    const onPress = () => turns && setAmending({ turns, first });
    return mayCorrect
      ? html`<${Button} class="entry-row" onPress=${onPress}>${content}<//>`
      : html`<div class="entry-row">${content}</div>`;
  }

  return html`
    <${Dialog} title=${t("timeline")} close=${close}>
      <${Choices} class="tabs" label=${t("timeline")} options=${["moves", "log"].map((each) => [each, t(`timeline.${each}`)])} value=${view} choose=${setView} />
      ${view === "moves" && mayCorrect && Boolean(turns?.length) && html`<p class="hint">${t("timeline.how")}</p>`}
      ${view === "log" ? html`<${Log} game=${game} turns=${turns} />` : html`<${LatestRows} items=${turns} problem=${fetched.problem} row=${row} />`}
    <//>
  `;
}

/** @param {{ game: Game, turns?: Turn[] }} props */
function Log({ game, turns = [] }) {
  const { value: log, problem } = useFetchWhenSaved(game, () => getAll(`/games/${game.id}/events`));

  /** @param {PageItem<`/games/${string}/events`>} entry */
  function row(entry) {
    const recorder = html`<small><bdi>${keyName(entry.recorded_by.name)}</bdi>${"note" in entry && html`${": "}<q>${entry.note}</q>`}</small>`;
    const turn = turns.find(({ moves }) => moves.some(({ version }) => version === entry.version));
    const title = turn ? t("timeline.corrected_in", { title: editorOf(turn).title }) : t("timeline.corrected");
    const content =
      "replaced" in entry
        ? html`<div><bdi>${title}</bdi>${" "}${recorder}<${BeforeAndAfter} ...${describeDifference(entry.replaced, entry.with, game)} /></div>`
        : html`<span>${describeEvent(entry, game, log)}${" "}${recorder}</span>`;
    return html`<div class="entry-row"><time>${formatTime(entry.at)}</time>${content}</div>`;
  }
  return html`<${LatestRows} items=${log} problem=${problem} row=${row} />`;
}

/**
 * @template T
 * @param {{ items?: T[], problem?: import("../lib/api.js").Problem, row: (item: T, index: number) => unknown }} props
 */
function LatestRows({ items, problem, row }) {
  const [shown, setShown] = useState(INITIAL_ROWS);
  if (!items)
    return problem?.isRetryable
      ? html`<p class="warning">${t("timeline.offline")}</p>`
      : html`<${Loading} problem=${problem} />`;
  if (!items.length) return html`<p class="empty">${t("nothing_yet")}</p>`;
  const rows = [...items.entries()]
    .slice(-shown)
    .map(([index, item]) => html`<li key=${index}>${row(item, index)}</li>`);
  return html`
    <ol class="timeline">${rows.reverse()}</ol>
    ${items.length > shown && html`<${Button} onPress=${() => setShown(shown * 3)}>${t("show_more")}<//>`}
  `;
}
