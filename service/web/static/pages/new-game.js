import { html, useState } from "../vendor/htm-preact.js";
import { GAMES } from "../games/index.js";
import { get } from "../lib/api.js";
import { t, term } from "../lib/i18n.js";
import { create, pending } from "../lib/outbox.js";
import { useSignal } from "../lib/signal.js";
import { openWhenStored } from "../lib/starting.js";
import { useRead } from "../lib/reading.js";
import { Choices, Field, Forbidden, Form, without } from "../lib/ui.js";
import { PlayerPicker } from "../parts/player-picker.js";
import { RulesForm } from "../parts/rules-form.js";

export function NewGame({ me, club }) {
  const [type, setType] = useState(localStorage.getItem("game_type") ?? Object.keys(GAMES)[0]);
  const [table, setTable] = useState(localStorage.getItem("table") ?? "");
  const [seats, setSeats] = useState([]);
  const [chosen, setChosen] = useState({});
  const catalogue = useRead(() => get("/rules"), []).value?.items.find((each) => each.game_type === type);
  const players = seats.map((seat) => seat.id);
  const starting = useSignal(pending).some((item) => item.path === "/games");
  if (me.role === "viewer")
    return html`
      <${Forbidden} />
    `;

  function start() {
    localStorage.setItem("game_type", type);
    localStorage.setItem("table", table);
    // No started_at: play waits for this to be stored, and the server's clock is the one to trust.
    return openWhenStored(
      create("/games", { game_type: type, players, rules: chosen[type], table: table.trim() || null }),
    );
  }

  return html`
    <main class="stack narrow">
      <h1>${t("new_game")}</h1>
      <div class="big">
        <${Choices}
          label=${t("new.game")}
          options=${Object.keys(GAMES).map((each) => [each, term(each)])}
          value=${type}
          choose=${setType}
        />
      </div>
      <section class="panel stack">
        <h2>${t("new.who")}</h2>
        <ol class="row seats">
          ${seats.map(
            (seat, index) => html`
              <li key=${seat.id}>
                <button
                  class="primary"
                  aria-label=${t("remove_named", seat)}
                  onClick=${() => setSeats(without(seats, index))}
                >
                  ${`${index + 1}. `}
                  <bdi>${seat.name}</bdi>
                  ${" ✕"}
                </button>
              </li>
            `,
          )}
        </ol>
        <${PlayerPicker}
          mayAdd
          except=${players}
          pick=${(player) => setSeats((before) => [...before.filter((seat) => seat.id !== player.id), player])}
        />
      </section>
      <${Form} submit=${start}>
        <section class="panel stack">
          <h2>${term("rules")}</h2>
          ${
            catalogue &&
            html`
              <${RulesForm}
                catalogue=${catalogue}
                own=${club.rules[type]}
                rules=${chosen[type] ?? club.rules[type]}
                set=${(rules) => setChosen({ ...chosen, [type]: rules })}
              />
            `
          }
          <${Field} label=${term("table")} maxlength="80" value=${table} set=${setTable} />
        </section>
        <button class="primary start" disabled=${seats.length < 2 || starting}>
          ${t(starting ? "new.starting" : "new.start")}
        </button>
      <//>
    </main>
  `;
}
