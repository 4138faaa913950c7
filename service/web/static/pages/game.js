// @ts-check

import { GameMenu } from "../components/game-menu.js";
import { SyncStatus } from "../components/sync-status.js";
import { Timeline } from "../components/timeline.js";
import { WrittenTotals } from "../components/totals.js";
import { GAMES } from "../games/index.js";
import { describeTap } from "../lib/describe-event.js";
import { useWakeLock } from "../lib/device.js";
import { t, term } from "../lib/i18n.js";
import { nameIn, titleOf } from "../lib/names.js";
import { rematch } from "../recording/create.js";
import { useGameStore } from "../recording/game-store.js";
import { lastTap, lastUndone, redo, undo } from "../recording/taps.js";
import { Button } from "../ui/controls.js";
import { Loading, showError, showHint } from "../ui/notices.js";
import { html, useLayoutEffect, useState } from "../vendor/htm-preact.js";

/** @param {{ id: string, subpage?: string }} props */
export function Game({ id, subpage }) {
  const { store, problem } = useGameStore(id);
  const [open, setOpen] = useState(
    /** @type {{ Component: unknown, goTo?: string } | null} */ (
      subpage === "totals" ? { Component: WrittenTotals } : null
    ),
  );
  useWakeLock();
  // The cached game stays on show, since it may be the only record left.
  const isLost = Boolean(store) && problem && !problem.isRetryable;
  useLayoutEffect(
    () => void (isLost && showError(problem.code === "not_found" ? { code: "game_gone" } : problem)),
    [problem],
  );
  const isPlaying = Boolean(store?.mayRecord && store.game.status === "playing");
  useLayoutEffect(() => scrollTo(0, 0), [isPlaying]);
  // So that the tournament's page leads this tablet to its table's next game.
  const seat = isPlaying && store?.game.competition && store.game.table;
  useLayoutEffect(() => void (seat && localStorage.setItem("table", seat)), [seat]);
  const home = html`<a class="button tool" href="#/"><span aria-hidden="true">‹</span>${t("nav.tables")}</a>`;
  if (!store)
    return html`<main class="stack"><div class="heading">${home}<${SyncStatus} /></div><${Loading} problem=${problem} /></main>`;

  const { game, mayRecord } = store;
  const { Play, Scores, stayed } = GAMES[game.game_type];
  const shared = { store, correct: (/** @type {string} */ goTo) => setOpen({ Component: Timeline, goTo }) };
  return html`
    <main class="game ${game.game_type}">
      <div class="screen ${isPlaying ? "playing" : ""}">
        <div class="toolbar">
          ${home}
          ${mayRecord && html`<${UndoButtons} game=${game} />`}
          <${Tool} icon="☰" label=${t("timeline")} onPress=${() => setOpen({ Component: Timeline })} />
          ${mayRecord && html`<${Tool} icon="⋯" label=${t("menu")} disabledReason=${game.status === "void" && t("refused.game_void")} onPress=${() => setOpen({ Component: GameMenu })} />`}
        </div>
        <div class="status"><h1>${titleOf(game)}</h1><${SyncStatus} /></div>
        ${isPlaying && html`<${Play} ...${shared}><${Totals} game=${game} /><//>`}
      </div>
      <div class="stack">
        ${game.status === "void" && html`<p class="ending">${t("event.void", { reason: term(game.void_reason) })}</p>`}
        <${Scores} ...${shared}>
          ${game.competition && !isPlaying && html`<a class="button primary start" href="#/competitions/${game.competition.id}">${t("cup.back")}</a>`}
          ${mayRecord && !isPlaying && !game.competition && html`<${Button} class="primary start" onPress=${() => rematch(game, stayed(game))}>${t("rematch")}<//>`}
        <//>
      </div>
      ${open && (open.Component !== WrittenTotals || isPlaying) && html`<${open.Component} store=${store} goTo=${open.goTo} writeTotals=${() => setOpen({ Component: WrittenTotals })} close=${() => setOpen(null)} />`}
    </main>
  `;
}

/** @param {{ icon: string, label: string }} props */
const Tool = ({ icon, label, ...rest }) =>
  html`<${Button} class="tool" ...${rest}><span aria-hidden="true">${icon}</span>${label}<//>`;

/** An undo that needs the service takes a moment, and the next must wait to see what it leaves. */
let undoQueue = Promise.resolve();

/** @param {{ game: Game }} props */
function UndoButtons({ game }) {
  /** @type {(name: "undo" | "redo", icon: string, find: typeof lastUndone | typeof lastTap, act: typeof undo) => unknown} */
  function button(name, icon, find, act) {
    function onPress() {
      undoQueue = undoQueue.then(step, step);
      return undoQueue;
    }
    async function step() {
      const tap = find(game.id);
      if (!tap) return;
      try {
        await act(game.id, tap);
        showHint(t(`${name}.did`, { what: tap.said ?? describeTap(tap.events, game) }));
      } catch (/** @type {any} */ problem) {
        if (!problem.isRetryable) throw problem;
        showHint(t("undo.offline"));
      }
    }
    return html`<${Tool} repeatable icon=${icon} label=${t(name)} disabledReason=${!find(game.id) && t(`${name}.nothing`)} onPress=${onPress} />`;
  }
  return [button("undo", "↶", lastTap, undo), button("redo", "↷", lastUndone, redo)];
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
