// @ts-check

import { t } from "../../lib/i18n.js";
import { nameIn, namesIn, verdictOf } from "../../lib/names.js";
import { hasOnlyTotals } from "../../recording/paper.js";
import { html } from "../../vendor/htm-preact.js";
import { Review } from "./review.js";
import { Sheet } from "./sheet.js";

/** @param {{ store: import("./draft.js").GameStore, correct: (name: string) => void, children?: unknown }} props */
export function Scores({ store: { game }, correct, children }) {
  const isFinished = game.status === "finished";
  const sheets = game.state.sheets.map((sheet) => {
    const active = game.status === "playing" && sheet.player === game.state.turn?.player;
    return html`<${Sheet} sheet=${sheet} heading=${nameIn(game, sheet.player)} correct=${correct} active=${active} />`;
  });
  const dormida = html`<p class="panel">${t("review.dormida")}</p>`;
  return html`
    ${isFinished && html`<${Ending} game=${game} />`}
    ${children}
    <div class="sheets">${sheets}</div>
    ${isFinished && (game.state.ended_by === "dormida" ? dormida : game.rules.turns !== "free" && html`<${Review} game=${game} />`)}
  `;
}

/** @param {{ game: Api["CachoGame"] }} props */
function Ending({ game }) {
  const others = game.results.filter((result) => result.rank > 1);
  const lowest = others.filter(({ score }) => others.every((other) => score <= other.score));
  const ending = hasOnlyTotals(game) ? "totals" : game.state.ended_by;
  return html`
    <section class="ending ${ending === "dormida" || ending === "panza_de_oro" ? "celebration" : ""}" role="status">
      <p class="how">${t(`cacho.ended.${ending}`)}</p>
      <h2>${verdictOf(game) || t("cacho.for_nobody")}</h2>
      ${lowest.length > 0 && html`<p>${t("cacho.chuflay", { name: namesIn(game, lowest) })}</p>`}
    </section>
  `;
}
