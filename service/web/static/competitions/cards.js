// @ts-check
/** Cards that each show who is at one table, laid out as a seating or as a bracket. */

import { GAMES } from "../games/index.js";
import { t, term } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { html } from "../vendor/htm-preact.js";

/**
 * @typedef {{ player: string | null, figure?: unknown, isFirst?: boolean }} Line
 * @typedef {{ title: string, lines: Line[], note?: unknown, status?: string, href?: string, onPress?: () => void }} Card
 * @typedef {{ title: string, cards: Card[] }} Column
 */

/** @type {(title: string, players: string[]) => Card} */
export const cardOf = (title, players) => ({ title, lines: players.map((player) => ({ player })) });

/** @type {(match: Api["Match"], type: string, open?: (match: Api["Match"]) => void) => Card} */
export function matchCard(match, type, open) {
  const { status, sides, table, games_counted, conflict } = match;
  const isBye = status === "walkover" && sides.filter(({ player }) => player).length === 1;
  const showsWins = match.best_of > 1 || games_counted > 1;
  const lines = sides
    .filter(({ player }) => player || !isBye)
    .map(({ player, wins, score }) => ({
      player,
      figure: games_counted > 0 && (showsWins ? wins : GAMES[type].formatScore(score)),
      isFirst: player !== null && player === match.winner,
    }));
  const ruled = status === "finished" && match.rulings.some(({ kind }) => kind === "roll_off") && term("roll_off");
  const note = conflict
    ? t("match.conflict")
    : ruled || (!isBye && ["playing", "walkover"].includes(status) && term(status));
  const title = isBye || !table ? t("cup.bye") : t("table_n", { table });
  return { title, lines, note, status: conflict ? "in-conflict" : status, onPress: open && (() => open(match)) };
}

/** @param {Card} props */
export function TableCard({ title, lines, note, status = "", href, onPress }) {
  const shown = lines.map(
    ({ player, figure, isFirst }) =>
      html`<span class=${isFirst ? "first" : ""}><bdi>${player ? nameOf(player) : "…"}</bdi>${" "}<b>${figure}</b></span>`,
  );
  return html`
    <${href ? "a" : onPress ? "button" : "div"} class="game-card table-card ${status}" href=${href} type=${onPress && "button"} onClick=${onPress}>
      <span class="title"><bdi>${title}</bdi>${" "}<small>${note}</small></span>
      ${shown}
    <//>
  `;
}

/** @param {{ cards: Card[] }} props */
export const Seating = ({ cards }) =>
  html`<div class="seating">${cards.map((card) => html`<${TableCard} ...${card} />`)}</div>`;

/** Each column has half the cards of the one before. @param {{ columns: Column[], third?: Column }} props */
export function Bracket({ columns, third }) {
  const shown = columns.map(
    ({ title, cards }) => html`
      <li key=${title}>
        <p class="hint">${title}</p>
        <div class="slots">${cards.map((card) => html`<div><${TableCard} ...${card} /></div>`)}</div>
      </li>
    `,
  );
  return html`
    <ol class="bracket" tabindex="0" aria-label=${t("cup.bracket")}>${shown}</ol>
    ${third && html`<div class="third-place"><p class="hint">${third.title}</p><${TableCard} ...${third.cards[0]} /></div>`}
  `;
}

/** Lists everyone by name, with where they sit. @param {{ cards: Card[] }} props */
export function SeatFinder({ cards }) {
  const lines = cards
    .flatMap(({ lines, title }) => lines.map(({ player }) => [nameOf(player), title]))
    .sort(([one], [other]) => one.localeCompare(other))
    .map(([name, title]) => html`<li><bdi>${name}</bdi><b>${title}</b></li>`);
  return html`<details><summary>${t("cup.find_seat")}</summary><ul class="lines">${lines}</ul></details>`;
}
