import { html, useState } from "../vendor/htm-preact.js";
import { get, newId } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { send } from "../lib/outbox.js";
import { useRead } from "../lib/reading.js";
import { Field, Form, Waiting } from "../lib/ui.js";

const SHOWN = 40;

/** Search shows who is already there before anyone is added, which is what keeps duplicates out. */
export function PlayerPicker({ pick, except = [], mayAdd }) {
  const [typed, setTyped] = useState("");
  const found = useRead(
    () => get("/players", { q: typed.trim(), limit: SHOWN }),
    [typed],
    () => false,
  );
  const choose = (player) => (setTyped(""), pick(player));
  const add = () =>
    mayAdd && typed.trim() && send("/players", { id: newId(), name: typed }).then(choose).then(found.refresh);
  const players = found.value?.items ?? [];
  const hasNamesake = (player) => players.some((other) => other !== player && other.name === player.name);
  return html`<${Form} submit=${add}>
    <${Field} label=${t(mayAdd ? "players.find_or_add" : "players.find")} type="search" maxlength="80" autocomplete="off"
      enterkeyhint="search" value=${typed} set=${setTyped}
      onKeyDown=${(event) => event.key === "Enter" && players.length && event.preventDefault()} />
    <div class="row">
      ${players
        .filter((player) => !except.includes(player.id))
        .map(
          (player) => html`
        <button type="button" key=${player.id} onClick=${() => choose(player)}>
          <bdi>${player.name}</bdi>${hasNamesake(player) && html` <small>${player.id.slice(0, 4)}</small>`}
        </button>`,
        )}
      ${mayAdd && typed.trim() && html`<button class="primary">${t("players.add", { name: typed.trim() })}</button>`}
    </div>
    ${found.value ? found.value.next_cursor && html`<p class="hint">${t("players.more")}</p>` : html`<${Waiting} ...${found} />`}
  <//>`;
}
