// @ts-check

import { GAMES } from "../games/index.js";
import { get } from "../lib/api.js";
import { formatDate, list, t, term } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { usePages } from "../lib/use-pages.js";
import { Button } from "../ui/controls.js";
import { Loading, StaleWarning } from "../ui/notices.js";
import { html } from "../vendor/htm-preact.js";

/**
 * Lists a player's games, or only those against an `opponent` or with a `partner`.
 * @param {import("../pages/player.js").Scope & { opponent?: string, partner?: string }} props
 */
export function History({ path, range, opponent, partner }) {
  const { value, problem, showMore } = usePages(
    opponent ? "meetings" : "games",
    (/** @type {import("../lib/use-pages.js").Paging} */ paging) =>
      get(`${path}/games`, { ...range, opponent, partner, without_taken_back: true, ...paging }),
    [range, opponent],
  );
  if (!value) return html`<${Loading} problem=${problem} />`;
  const rows = value.items.map(
    (game) => html`
      <li key=${game.id}>
        <a href="#/games/${game.id}">
          <span class="place ${game.rank === 1 ? "first" : ""}">${game.rank ?? "–"}</span>
          <span>
            ${term(game.game_type)} · ${formatDate(game.night)}${game.status !== "finished" && ` · ${term(game.status)}`}
            ${opponent && html`<${Against} game=${game} opponent=${opponent} />`}
            ${game.team && html`<small>${t("team.as", { name: nameOf(game.team.id, game.team.name) })}</small>`}
            <small>${list(game.opponents.map(({ id, name }) => nameOf(id, name)))}</small>
          </span>
          <b>${game.score !== null && GAMES[game.game_type].formatScore(game.score)}</b>
        </a>
      </li>
    `,
  );
  return html`
    <${StaleWarning} problem=${problem} />
    ${rows.length ? html`<ul class="history panel">${rows}</ul>` : html`<p class="empty">${t("nothing_yet")}</p>`}
    ${value.next_cursor && html`<${Button} onPress=${showMore}>${t("show_more")}<//>`}
  `;
}

/** Says which of the two came out ahead, and by what scores. @param {{ game: Api["PlayedGame"], opponent: string }} props */
function Against({ game, opponent }) {
  const other = game.opponents.find(({ id }) => id === opponent);
  if (!other?.rank || !game.rank) return null;
  const [word, kind] =
    game.rank < other.rank ? ["ahead", "win"] : game.rank > other.rank ? ["behind", "lose"] : ["tied", ""];
  const scores = [game, other].map(({ score }) => GAMES[game.game_type].formatScore(score ?? 0));
  return html`<small class="against ${kind}">${term(word)} · ${scores.join(" : ")}</small>`;
}
