import { html, useState } from "../vendor/htm-preact.js";
import { get } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { create } from "../lib/outbox.js";
import { useRead } from "../lib/reading.js";
import { Field, Form, Waiting, complain } from "../lib/ui.js";

const SHOWN = 40;

/** Search shows who is already there before anyone is added, which is what keeps duplicates out. */
export function PlayerPicker({ pick, except = [], mayAdd }) {
  const [typed, setTyped] = useState("");
  const found = useRead(() => get("/players", { q: typed.trim(), limit: SHOWN }), [typed]);
  const players = (found.value?.items ?? []).filter((player) => !except.includes(player.id));

  function choose(player, { currentTarget, detail }) {
    if (!detail) currentTarget.form.querySelector("input").focus(); // by keyboard, and the button is about to go
    setTyped("");
    pick(player);
  }

  function add() {
    if (!mayAdd || !typed.trim()) return;
    create("/players", { name: typed.trim() }).then(pick, complain).then(found.refresh);
    setTyped("");
  }

  function onKeyDown(event) {
    if (event.key !== "Enter" || event.isComposing || !found.value?.items.length) return;
    event.preventDefault();
    if (players.length === 1) choose(players[0], event);
  }

  const hasNamesake = (player) => found.value.items.some((other) => other !== player && other.name === player.name);
  return html`
    <${Form} submit=${add}>
      <${Field}
        label=${t(mayAdd ? "players.find_or_add" : "players.find")}
        type="search"
        maxlength="80"
        autocomplete="off"
        enterkeyhint="search"
        value=${typed}
        set=${setTyped}
        onKeyDown=${onKeyDown}
      />
      <div class="row">
        ${players.map(
          (player) => html`
            <button type="button" key=${player.id} onClick=${(event) => choose(player, event)}>
              <bdi>${player.name}</bdi>
              ${
                hasNamesake(player) &&
                html`
                  <small>${player.id.slice(0, 4)}</small>
                `
              }
            </button>
          `,
        )}
        ${
          mayAdd &&
          typed.trim() &&
          html`
            <button class="primary">${t("players.add", { name: typed.trim() })}</button>
          `
        }
      </div>
      ${
        found.value
          ? found.value.next_cursor &&
            html`
              <p class="hint">${t("players.more")}</p>
            `
          : html`
              <${Waiting} ...${found} />
            `
      }
    <//>
  `;
}
