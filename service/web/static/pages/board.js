import { html, useEffect, useState } from "../vendor/htm-preact.js";
import { get, getAll } from "../lib/api.js";
import { night, t } from "../lib/i18n.js";
import { anyGame, useRead } from "../lib/reading.js";
import { Waiting } from "../lib/ui.js";
import { GameCard } from "../parts/game-card.js";
import { Standings } from "../parts/standings.js";

// Nobody scrolls a wall, so what doesn't fit takes turns. Each turn also reads afresh, which notices a new night.
const TURN_MS = 12_000;
const ROWS = 8;
const GAMES = 4;

async function readBoard() {
  const tonight = await get("/nights/tonight/standings");
  const playing = await getAll("/games", { status: "playing", night: tonight.night });
  const quiet = !tonight.items.length && !playing.length;
  return { tonight: tonight.night, playing, standings: quiet ? await get("/nights/latest/standings") : tonight };
}

export function Board({ club }) {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((count) => count + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  const read = useRead(readBoard, [turn], anyGame);
  if (!read.value)
    return html`
      <main><${Waiting} ...${read} /></main>
    `;

  const { tonight, playing, standings } = read.value;
  const inTurn = (items, size) => items.slice((turn % Math.ceil(items.length / size)) * size).slice(0, size);
  return html`
    <main class="board">
      <header>
        <h1>
          <a href="#/"><bdi>${club.name}</bdi></a>
        </h1>
        <p>${t(standings.night === tonight ? "tonight" : "board.latest")} · ${night(standings.night, "long")}</p>
      </header>
      <div class="tables">
        <${Standings} items=${standings.items} visible=${(rows) => inTurn(rows, ROWS)} />
        ${
          !standings.items.length &&
          html`
            <p class="empty">${t("board.empty")}</p>
          `
        }
      </div>
      ${
        playing.length > 0 &&
        html`
          <section class="in-play" aria-label=${t("in_play")}>
            ${inTurn(playing, GAMES).map(
              (game) => html`
                <${GameCard} key=${game.id} game=${game} tonight=${tonight} />
              `,
            )}
          </section>
        `
      }
    </main>
  `;
}
