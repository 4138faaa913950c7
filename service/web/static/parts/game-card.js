import { html } from "../vendor/htm-preact.js";
import { GAMES } from "../games/index.js";
import { clock, night, term } from "../lib/i18n.js";
import { nameIn, titleOf } from "../lib/names.js";

export function GameCard({ game, tonight }) {
  const { scores, formatScore } = GAMES[game.game_type];
  const when = game.night === tonight ? clock(game.started_at) : night(game.night);
  return html`
    <a class="game-card ${game.status}" href="#/games/${game.id}">
      <h3>
        ${titleOf(game)}
        <small>${game.status === "playing" ? when : term(game.status)}</small>
      </h3>
      <ul class="lines">
        ${scores(game).map(
          ({ player, score, active }) => html`
            <li class=${active ? "active" : ""}>
              <bdi>${nameIn(game, player)}</bdi>
              <b>${formatScore(score)}</b>
            </li>
          `,
        )}
      </ul>
    </a>
  `;
}
