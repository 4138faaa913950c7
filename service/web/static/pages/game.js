// @ts-check

import { GameMenu } from "../components/game-menu.js";
import { RecordsOfGame } from "../components/records.js";
import { SyncStatus } from "../components/sync-status.js";
import { Timeline } from "../components/timeline.js";
import { WrittenTotals } from "../components/totals.js";
import { Tool, UndoButtons } from "../components/undo-buttons.js";
import { GAMES } from "../games/index.js";
import { useWakeLock } from "../lib/device.js";
import { t, term } from "../lib/i18n.js";
import { nameIn, titleOf } from "../lib/names.js";
import { rematch } from "../recording/create.js";
import { useGameStore } from "../recording/game-store.js";
import { nightName, wayOf } from "../recording/paper.js";
import { Button } from "../ui/controls.js";
import { Loading, showError } from "../ui/notices.js";
import { html, useLayoutEffect, useState } from "../vendor/htm-preact.js";

/** @param {{ id: string }} props */
export function Game({ id }) {
  const { store, problem } = useGameStore(id);
  const [open, setOpen] = useState(/** @type {{ Component: unknown, goTo?: string } | null} */ (null));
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
  // After a game from paper comes another, whose night and rules should be seen first.
  const playAgain = () => (wayOf(store) === "live" ? rematch(game, stayed(game)) : location.assign(`#/new/${game.id}`));
  return html`
    <main class="game ${game.game_type}">
      <div class="screen ${isPlaying ? "playing" : ""}">
        <div class="toolbar">
          ${home}
          ${mayRecord && html`<${UndoButtons} game=${game} />`}
          <${Tool} icon="☰" label=${t("timeline")} onPress=${() => setOpen({ Component: Timeline })} />
          ${mayRecord && html`<${Tool} icon="⋯" label=${t("menu")} disabledReason=${game.status === "void" && t("refused.game_void")} onPress=${() => setOpen({ Component: GameMenu })} />`}
        </div>
        <div class="status"><div><h1>${titleOf(game)}</h1><small>${nightName(game.night)}</small></div><${SyncStatus} /></div>
        ${isPlaying && html`<${Play} ...${shared}><${Totals} game=${game} /><//>`}
      </div>
      <div class="stack">
        ${game.status === "void" && html`<p class="ending">${t("event.void", { reason: term(game.void_reason) })}</p>`}
        <${Scores} ...${shared}>
          ${game.competition && !isPlaying && html`<a class="button primary start" href="#/competitions/${game.competition.id}">${t("cup.back")}</a>`}
          ${mayRecord && !isPlaying && !game.competition && html`<${Button} class="primary start" onPress=${playAgain}>${t("rematch")}<//>`}
          ${game.status !== "playing" && html`<a class="button" href="#/replay/${game.id}">${t("replay")}</a>`}
        <//>
        ${game.status === "finished" && html`<${RecordsOfGame} game=${game} />`}
      </div>
      ${open && (open.Component !== WrittenTotals || isPlaying) && html`<${open.Component} store=${store} goTo=${open.goTo} writeTotals=${() => setOpen({ Component: WrittenTotals })} close=${() => setOpen(null)} />`}
    </main>
  `;
}

/** @param {{ game: Game }} props */
function Totals({ game }) {
  const { scores, formatScore } = GAMES[game.game_type];
  const lines = scores(game).map(
    ({ player, score, active }) =>
      html`<li class=${active ? "active" : ""}><bdi>${nameIn(game, player)}</bdi>${" "}<b>${formatScore(score)}</b></li>`,
  );
  const isCrowded = lines.length > 4 || game.players.map(({ name }) => name).join("").length > 50;
  return html`<ul class="totals ${isCrowded ? "many" : ""}" tabindex="0" aria-label=${term("score")}>${lines}</ul>`;
}
