import { html, useState } from "../vendor/htm-preact.js";
import { GAMES } from "../games/index.js";
import { list, t, term } from "../lib/i18n.js";
import { titleOf } from "../lib/names.js";
import { stalled } from "../lib/outbox.js";
import { useTable } from "../lib/recorder.js";
import { useSignal } from "../lib/signal.js";
import { openWhenStored, rematch } from "../lib/starting.js";
import { Form, Waiting } from "../lib/ui.js";
import { GameMenu } from "../parts/game-menu.js";
import { Timeline, inWords } from "../parts/timeline.js";

export function Game({ id, me, club }) {
  const table = useTable(id, me);
  const [Open, setOpen] = useState(null);
  const waiting = useSignal(stalled) && table.unsaved?.length > 0;
  const { game } = table;
  if (!game)
    return html`
      <main><${Waiting} ...${table} /></main>
    `;

  const { Table } = GAMES[game.game_type];
  return html`
    <main class="stack game ${game.game_type}" aria-busy=${String(table.unsaved.length > 0)}>
      <header class="heading toolbar">
        <h1>${titleOf(game)}</h1>
        <div class="row">
          ${
            table.mayRecord &&
            html`
              <button class="undo" disabled=${!table.undo} onClick=${table.undo}>${t("undo")}</button>
            `
          }
          <button onClick=${() => setOpen(() => Timeline)}>${t("timeline")}</button>
          ${
            table.mayRecord &&
            game.status !== "void" &&
            html`
              <button onClick=${() => setOpen(() => GameMenu)}>${t("menu")}</button>
            `
          }
        </div>
      </header>
      ${
        waiting &&
        html`
          <p class="unsaved">${t("unsaved", { entries: list(table.unsaved.map((entry) => inWords(entry, game))) })}</p>
        `
      }
      ${
        game.status === "void" &&
        html`
          <p class="ending">${t("said.void", { reason: term(game.void_reason) })}</p>
        `
      }
      ${
        game.status !== "playing" &&
        table.mayRecord &&
        html`
          <${Form} submit=${() => openWhenStored(rematch(game))}>
            <button class="primary start">${t("rematch")}</button>
          <//>
        `
      }
      <div class="stack"><${Table} table=${table} /></div>
      ${
        Open &&
        html`
          <${Open} table=${table} club=${club} close=${() => setOpen(null)} />
        `
      }
    </main>
  `;
}
