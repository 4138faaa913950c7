// @ts-check

import { GAMES } from "../games/index.js";
import { now } from "../lib/api.js";
import { nightOf } from "../lib/club.js";
import { formatDate, formatTime, term } from "../lib/i18n.js";
import { nameIn, titleOf, verdictOf } from "../lib/names.js";
import { html } from "../vendor/htm-preact.js";

/** @param {{ game: Game }} props */
export function GameCard({ game }) {
  const { scores, formatScore } = GAMES[game.game_type];
  const when = game.night === nightOf(now()) ? formatTime(game.started_at) : formatDate(game.night);
  const lines = scores(game).map(
    ({ player, score, active }) =>
      html`<li class=${active ? "active" : ""}><bdi>${nameIn(game, player)}</bdi><b>${formatScore(score)}</b></li>`,
  );
  return html`
    <a class="game-card ${game.status}" href="#/games/${game.id}">
      <p class="title"><bdi>${titleOf(game)}</bdi><small>${when}</small></p>
      ${game.status !== "playing" && html`<p class="outcome">${verdictOf(game) || term(game.status)}</p>`}
      <ul class="lines ${lines.length > 5 ? "many" : ""}">${lines}</ul>
    </a>
  `;
}

/** @param {{ title: string, games: Game[] }} props */
export function GameCards({ title, games }) {
  const cards = games.map((game) => html`<${GameCard} key=${game.id} game=${game} />`);
  return games.length > 0 && html`<h2>${title}</h2><div class="cards-grid">${cards}</div>`;
}
