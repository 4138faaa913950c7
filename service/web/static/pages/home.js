import { html } from "../vendor/htm-preact.js";
import { get } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { anyGame, useRead } from "../lib/reading.js";
import { Waiting } from "../lib/ui.js";
import { GameCard } from "../parts/game-card.js";
import { Standings } from "../parts/standings.js";

const RECENT = 6;

export function Home({ me }) {
  const read = useRead(
    () =>
      Promise.all([
        get("/nights/tonight/standings"),
        get("/games", { status: "playing" }),
        get("/games", { status: "finished", limit: RECENT }),
      ]),
    [],
    anyGame,
  );
  const [standings, playing, finished] = read.value ?? [];
  const cards = (title, { items }) =>
    items.length > 0 &&
    html`
      <h2>${t(title)}</h2>
      <div class="cards-grid">
        ${items.map(
          (game) => html`
            <${GameCard} key=${game.id} game=${game} tonight=${standings.night} />
          `,
        )}
      </div>
    `;
  return html`
    <main class="stack">
      <header class="heading">
        <h1>${t("nav.tables")}</h1>
        ${
          me.role !== "viewer" &&
          html`
            <a class="button primary" href="#/new">${t("new_game")}</a>
          `
        }
      </header>
      ${
        !standings
          ? html`
              <${Waiting} ...${read} />
            `
          : html`
              ${
                cards("in_play", playing) ||
                html`
                  <p class="empty">${t("home.quiet")}</p>
                `
              }
              ${
                me.role === "manager" &&
                !playing.items.length &&
                !finished.items.length &&
                html`
                  <a class="button" href="#/manage/devices">${t("home.pair_first")}</a>
                `
              }
              ${
                standings.items.length > 0 &&
                html`
                  <h2>${t("tonight")}</h2>
                  <div class="columns"><${Standings} items=${standings.items} /></div>
                `
              }
              ${cards("home.recent", finished)}
            `
      }
    </main>
  `;
}
