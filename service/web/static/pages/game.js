// @ts-check

import { GameMenu } from "../components/game-menu.js";
import { Sign } from "../components/sync-status.js";
import { Timeline } from "../components/timeline.js";
import { WrittenTotals } from "../components/totals.js";
import { GAMES } from "../games/index.js";
import { tapInWords } from "../lib/describe-event.js";
import { useWakeLock } from "../lib/device.js";
import { t, term } from "../lib/i18n.js";
import { nameIn, titleOf } from "../lib/names.js";
import { rematch } from "../recording/create.js";
import { useTable } from "../recording/game-store.js";
import { lastTap, lastUndone, redo, undo } from "../recording/taps.js";
import { Key } from "../ui/controls.js";
import { complain, tell, Waiting } from "../ui/notices.js";
import { html, useLayoutEffect, useState } from "../vendor/htm-preact.js";

/** @param {{ id: string, opening?: string }} props */
export function Game({ id, opening }) {
  const { table, problem } = useTable(id);
  const [open, setOpen] = useState(
    /** @type {{ Part: unknown, goTo?: string } | null} */ (opening === "totals" ? { Part: WrittenTotals } : null),
  );
  useWakeLock();
  // The device's copy stays on show, since it may be the only record left.
  const isLost = Boolean(table) && problem && !problem.isPassing;
  useLayoutEffect(
    () => void (isLost && complain(problem.code === "not_found" ? { code: "game_gone" } : problem)),
    [problem],
  );
  const isPlaying = Boolean(table?.mayRecord && table.game.status === "playing");
  useLayoutEffect(() => scrollTo(0, 0), [isPlaying]);
  // So that the tournament's page leads this tablet to its table's next game.
  const seat = isPlaying && table?.game.competition && table.game.table;
  useLayoutEffect(() => void (seat && localStorage.setItem("table", seat)), [seat]);
  const home = html`<a class="button tool" href="#/"><span aria-hidden="true">‹</span>${t("nav.tables")}</a>`;
  if (!table)
    return html`<main class="stack"><div class="heading">${home}<${Sign} /></div><${Waiting} problem=${problem} /></main>`;

  const { game, mayRecord } = table;
  const { Play, Scores, stayed } = GAMES[game.game_type];
  const parts = { table, correct: (/** @type {string} */ goTo) => setOpen({ Part: Timeline, goTo }) };
  return html`
    <main class="game ${game.game_type}">
      <div class="screen ${isPlaying ? "playing" : ""}">
        <div class="toolbar">
          ${home}
          ${mayRecord && html`<${UndoKeys} game=${game} />`}
          <${Tool} icon="☰" label=${t("timeline")} press=${() => setOpen({ Part: Timeline })} />
          ${mayRecord && html`<${Tool} icon="⋯" label=${t("menu")} why=${game.status === "void" && t("refused.game_void")} press=${() => setOpen({ Part: GameMenu })} />`}
        </div>
        <div class="status"><h1>${titleOf(game)}</h1><${Sign} /></div>
        ${isPlaying && html`<${Play} ...${parts}><${Totals} game=${game} /><//>`}
      </div>
      <div class="stack">
        ${game.status === "void" && html`<p class="ending">${t("said.void", { reason: term(game.void_reason) })}</p>`}
        <${Scores} ...${parts}>
          ${game.competition && !isPlaying && html`<a class="button primary start" href="#/competitions/${game.competition.id}">${t("cup.back")}</a>`}
          ${mayRecord && !isPlaying && !game.competition && html`<${Key} class="primary start" press=${() => rematch(game, stayed(game))}>${t("rematch")}<//>`}
        <//>
      </div>
      ${open && (open.Part !== WrittenTotals || isPlaying) && html`<${open.Part} table=${table} goTo=${open.goTo} writeTotals=${() => setOpen({ Part: WrittenTotals })} close=${() => setOpen(null)} />`}
    </main>
  `;
}

/** @param {{ icon: string, label: string }} props */
const Tool = ({ icon, label, ...rest }) =>
  html`<${Key} class="tool" ...${rest}><span aria-hidden="true">${icon}</span>${label}<//>`;

/** An undo that needs the service takes a moment, and the next must wait to see what it leaves. */
let inTurn = Promise.resolve();

/** @param {{ game: Game }} props */
function UndoKeys({ game }) {
  /** @type {(name: "undo" | "redo", icon: string, find: typeof lastUndone | typeof lastTap, act: typeof undo) => unknown} */
  function key(name, icon, find, act) {
    function press() {
      inTurn = inTurn.then(step, step);
      return inTurn;
    }
    async function step() {
      const tap = find(game.id);
      if (!tap) return;
      try {
        await act(game.id, tap);
        tell(t(`${name}.did`, { what: tap.said ?? tapInWords(tap.events, game) }));
      } catch (/** @type {any} */ problem) {
        if (!problem.isPassing) throw problem;
        tell(t("undo.offline"));
      }
    }
    return html`<${Tool} repeats icon=${icon} label=${t(name)} why=${!find(game.id) && t(`${name}.nothing`)} press=${press} />`;
  }
  return [key("undo", "↶", lastTap, undo), key("redo", "↷", lastUndone, redo)];
}

/** @param {{ game: Game }} props */
function Totals({ game }) {
  const { scores, formatScore } = GAMES[game.game_type];
  const lines = scores(game).map(
    ({ player, score, active }) =>
      html`<li class=${active ? "active" : ""}><bdi>${nameIn(game, player)}</bdi>${" "}<b>${formatScore(score)}</b></li>`,
  );
  return html`<ul class="totals" tabindex="0" aria-label=${term("score")}>${lines}</ul>`;
}
