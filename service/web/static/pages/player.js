import { html, useState } from "../vendor/htm-preact.js";
import { GAMES } from "../games/index.js";
import { get } from "../lib/api.js";
import { list, night, t, term } from "../lib/i18n.js";
import { useRead } from "../lib/reading.js";
import { Select, Waiting } from "../lib/ui.js";
import { Chart } from "../parts/chart.js";
import { Figures } from "../parts/figures.js";
import { NightRange } from "../parts/night-range.js";
import { Pending } from "../parts/pending.js";
import { PlayerPicker } from "../parts/player-picker.js";

const FORM_GAMES = 20;

export function Players() {
  return html`
    <main class="stack narrow">
      <h1>${t("nav.players")}</h1>
      <${PlayerPicker} pick=${(player) => (location.hash = `#/player/${player.id}`)} />
    </main>
  `;
}

export function Player({ id }) {
  const path = `/players/${id}`;
  const [range, setRange] = useState({});
  const read = useRead(() => Promise.all([get(path), get(`${path}/stats`, range)]), [range]);
  const [player, stats] = read.value ?? [];
  return html`
    <main class="stack">
      <header class="heading">
        <h1><bdi>${player?.name}</bdi></h1>
        <${NightRange} range=${range} set=${setRange} />
      </header>
      ${
        !player
          ? html`
              <${Waiting} ...${read} />
            `
          : html`
              <${Pending} read=${read} count=${stats.pending_games} />
              <div class="columns">
                ${stats.items
                  .filter((each) => each.games)
                  .map(
                    (each) => html`
                      <${GameStats} key=${each.game_type} path=${path} range=${range} stats=${each} />
                    `,
                  )}
              </div>
              <${History} key=${JSON.stringify(range)} path=${path} range=${range} />
            `
      }
    </main>
  `;
}

function GameStats({ path, range, stats: { game_type, details, skill, ...figures } }) {
  const { Details } = GAMES[game_type];
  const recent = useRead(() => get(`${path}/games`, { ...range, game_type, limit: FORM_GAMES }), [range]);
  const games = (recent.value?.items ?? []).filter((game) => game.score !== null).reverse();
  return html`
    <section class="panel stack" aria-label=${term(game_type)}>
      <h2>${term(game_type)}</h2>
      <${Figures} figures=${figures} />
      ${
        games.length > 1 &&
        html`
          <${Chart}
            title=${t("player.form")}
            ends=${[night(games[0].night), night(games.at(-1).night)]}
            series=${[{ name: term("score"), values: games.map((game) => game.score) }]}
          />
        `
      }
      <${Details} details=${details} />
      ${
        skill &&
        html`
          <${Skill} ...${skill} />
        `
      }
    </section>
  `;
}

function Skill({ nights, ...figures }) {
  const series = ["luck", "lost"].map((name) => ({
    name: term(name),
    values: nights.map((each) => each[`${name}_per_turn`]),
  }));
  return html`
    <${Figures} title=${t("review")} figures=${figures} small />
    ${
      nights.length > 1 &&
      html`
        <${Chart}
          title=${t("review.over_time")}
          series=${series}
          ends=${[night(nights[0].night), night(nights.at(-1).night)]}
        />
      `
    }
  `;
}

function History({ path, range }) {
  const [pages, setPages] = useState(1);
  const read = useRead(async () => {
    const history = { items: [] };
    for (let count = 0; count < pages && history.next_cursor !== null; count++) {
      const page = await get(`${path}/games`, { ...range, limit: 15, cursor: history.next_cursor });
      Object.assign(history, page, { items: [...history.items, ...page.items] });
    }
    return history;
  }, [pages]);
  if (!read.value)
    return html`
      <${Waiting} ...${read} />
    `;
  const { items, next_cursor: more } = read.value;
  if (!items.length)
    return html`
      <p class="empty">${t("nothing_yet")}</p>
    `;
  return html`
    <${HeadToHead} path=${path} range=${range} opponents=${items.flatMap((game) => game.opponents)} />
    <section class="panel stack">
      <h2>${t("player.history")}</h2>
      <ul class="history">
        ${items.map(
          (game) => html`
            <li key=${game.id}>
              <a href="#/games/${game.id}">
                <span class="place ${game.rank === 1 ? "first" : ""}">${game.rank ?? "–"}</span>
                <span>
                  ${`${term(game.game_type)} · ${night(game.night)}`}${game.status !== "finished" && ` · ${term(game.status)}`}
                  <small>${list(game.opponents.map((each) => each.name))}</small>
                </span>
                <b>${game.score !== null && GAMES[game.game_type].formatScore(game.score)}</b>
              </a>
            </li>
          `,
        )}
      </ul>
      ${
        more &&
        html`
          <button onClick=${() => setPages(pages + 1)}>${t("show_more")}</button>
        `
      }
    </section>
  `;
}

function HeadToHead({ path, range, opponents }) {
  const names = [...new Map(opponents.map(({ id, name }) => [id, name]))];
  const [opponent, setOpponent] = useState(names[0][0]);
  const met = useRead(() => get(`${path}/versus/${opponent}`, range), [opponent]).value?.items ?? [];
  return html`
    <section class="panel stack">
      <header class="heading">
        <h2>${t("player.versus")}</h2>
        <${Select} label=${t("player.opponent")} options=${names} value=${opponent} set=${setOpponent} />
      </header>
      ${met
        .filter((each) => each.games)
        .map(
          (each) => html`
            <${Figures} title=${term(each.game_type)} figures=${each} small />
          `,
        )}
    </section>
  `;
}
