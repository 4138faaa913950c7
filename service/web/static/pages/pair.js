// @ts-check

import { Figures } from "../components/figures.js";
import { History } from "../components/history.js";
import { FoldedNightRange } from "../components/night-range.js";
import { GAMES } from "../games/index.js";
import { get } from "../lib/api.js";
import { t, term } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { useHistoryState } from "../lib/navigation.js";
import { anyGame, useFetch } from "../lib/use-fetch.js";
import { Loading, StaleWarning } from "../ui/notices.js";
import { html } from "../vendor/htm-preact.js";

/** Shows two people over every team that they shared. @param {{ id: string, subpage: string }} props */
export function Pair({ id, subpage: partner }) {
  const path = /** @type {const} */ (`/players/${id}`);
  const [range, setRange] = useHistoryState("range", /** @type {import("./player.js").Scope["range"]} */ ({}));
  const { value, problem } = useFetch(load, [range], anyGame);

  async function load() {
    const types = /** @type {Game["game_type"][]} */ (Object.keys(GAMES));
    const [{ counts_as }, ...lists] = await Promise.all([
      get(`/players/${partner}`),
      ...types.map((game_type) => get(`${path}/partners`, { ...range, game_type })),
    ]);
    return lists.flatMap(({ items }, index) =>
      items.filter((each) => each.partner === counts_as).map((each) => ({ ...each, game_type: types[index] })),
    );
  }

  /** @param {string} player */
  const link = (player) => html`<a class="button quiet" href="#/player/${player}"><bdi>${nameOf(player)}</bdi></a>`;
  const together = value?.length
    ? html`
        <section class="panel stack">
          ${value.map(({ game_type, games, wins }) => html`<h2>${term(game_type)}</h2><${Figures} figures=${{ games, wins }} />`)}
          <p class="hint">${t("pair.teams")}</p>
          <p class="row">${[...new Set(value.flatMap(({ teams }) => teams))].map(link)}</p>
        </section>
        <h2>${t("pair.games")}</h2>
        <${History} path=${path} range=${range} partner=${partner} />
      `
    : html`<p class="empty">${t("nothing_yet")}</p>`;
  return html`
    <main class="stack narrow">
      <h1><bdi>${nameOf(id)}</bdi> & <bdi>${nameOf(partner)}</bdi></h1>
      <p class="row">${[id, partner].map(link)}</p>
      <${FoldedNightRange} range=${range} set=${setRange} />
      ${value ? html`<${StaleWarning} problem=${problem} />${together}` : html`<${Loading} problem=${problem} />`}
    </main>
  `;
}
