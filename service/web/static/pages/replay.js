// @ts-check

import { Chart } from "../components/chart.js";
import { CopyForChat, useClubLanguage } from "../components/downloads.js";
import { PrintButton } from "../components/print-button.js";
import { Share } from "../components/share.js";
import { Stepper } from "../components/stepper.js";
import { GAMES } from "../games/index.js";
import { get } from "../lib/api.js";
import { number, t, term } from "../lib/i18n.js";
import { nameIn, titleOf, verdictOf } from "../lib/names.js";
import { useHistoryState } from "../lib/navigation.js";
import { useFetchWhenSaved, useGameStore } from "../recording/game-store.js";
import { nightName } from "../recording/paper.js";
import { Button } from "../ui/controls.js";
import { Loading } from "../ui/notices.js";
import { html } from "../vendor/htm-preact.js";

const CHART_POINTS = 300;

/** Steps through one game, and offers its report. @param {{ id: string }} props */
export function Replay({ id }) {
  const { store, problem } = useGameStore(id);
  return html`
    <main class="stack replay">
      <h1>${t("replay")}</h1>
      ${store ? html`<${OfGame} game=${store.game} />` : html`<${Loading} problem=${problem} />`}
    </main>
  `;
}

/** @param {{ game: Game }} props */
function OfGame({ game }) {
  const { value: replay, problem } = useFetchWhenSaved(game, () => get(`/games/${game.id}/replay`));
  const [wanted, go] = useHistoryState("step", Number.POSITIVE_INFINITY);
  const language = useClubLanguage();
  if (!replay) return html`<${Loading} problem=${problem} />`;

  const { steps, lead, turning_point: point } = replay;
  const done = Math.min(wanted, steps.length); // it opens at the end, and a correction may move that
  const report = { path: `/games/${game.id}/report`, query: { language }, table: game.version };
  const state = game.status === "void" ? t("event.void", { reason: term(game.void_reason) }) : verdictOf(game);
  const overview = html`
    <section class="panel stack">
      ${lead.length > 0 && html`<${LeadChart} game=${game} lead=${lead} step=${steps[done - 1]} />`}
      <${Totals} game=${game} scores=${replay.players.map((player, seat) => ({ player, score: steps[done - 1]?.scores[seat] ?? 0 }))} />
      ${point && html`<p>${describeTurningPoint(game, point)}</p>`}
    </section>
  `;
  return html`
    <p class="hint"><bdi>${titleOf(game)}</bdi> · ${nightName(game.night)} · <bdi>${state || term(game.status)}</bdi></p>
    ${
      steps.length
        ? html`
            <${Stepper} count=${steps.length} done=${done} go=${go}>
              ${point && html`<${Button} onPress=${() => go(point.step + 1)}>${t("replay.turning_point")}<//>`}
            <//>
            <${GAMES[game.game_type].ReplayStep} game=${game} steps=${steps} done=${done}>${overview}<//>
          `
        : html`<${WithoutSteps} game=${game} />`
    }
    <div class="row">
      <${CopyForChat} ...${report} />
      <${PrintButton} ...${report}>${t("export.html")}<//>
      <${Share} shows="game" subject=${game.id} />
      <a class="button" href="#/games/${game.id}">${t("replay.to_game")}</a>
    </div>
  `;
}

/** @param {{ game: Game, lead: Api["Lead"][], step?: { after: number, turn?: number | null } }} props */
function LeadChart({ game, lead, step }) {
  const last = lead[0].margins.length - 1;
  const points = Math.min(last, CHART_POINTS);
  const shown = Array.from({ length: points + 1 }, (_, index) => Math.round((index * last) / points));
  const series = lead.map(({ player, margins }) => ({
    name: nameIn(game, player),
    values: shown.map((index) => margins[index]),
  }));
  const marked = Math.min(step?.turn ?? step?.after ?? 0, last);
  const ends = [t("review.start"), t(`replay.after.${game.game_type}`, { number: last })];
  return html`<${Chart} title=${t("replay.lead")} series=${series} ends=${ends} marker=${(marked * points) / last} />`;
}

/** @param {{ game: Game }} props */
function WithoutSteps({ game }) {
  const scores = GAMES[game.game_type].scores(game);
  return game.results.length || scores.some(({ score }) => score)
    ? html`<section class="panel stack"><${Totals} game=${game} scores=${scores} /><p class="hint">${t("replay.only_totals")}</p></section>`
    : html`<p class="empty">${t("replay.no_steps")}</p>`;
}

/** @param {{ game: Game, scores: { player: string, score: number }[] }} props */
function Totals({ game, scores }) {
  const { formatScore } = GAMES[game.game_type];
  const lines = scores.map(
    ({ player, score }) => html`<li><bdi>${nameIn(game, player)}</bdi><b>${formatScore(score)}</b></li>`,
  );
  return html`<ul class="lines" aria-label=${term("score")}>${lines}</ul>`;
}

/** @type {(game: Game, point: Api["TurningPoint"]) => string} */
function describeTurningPoint(game, { player, after, behind, led_throughout }) {
  return t(led_throughout ? "replay.led_throughout" : behind ? "replay.came_back" : "replay.took_lead", {
    name: nameIn(game, player),
    when: t(`replay.in.${game.game_type}`, { number: after }),
    behind: number(behind),
  });
}
