// @ts-check

import { t } from "../lib/i18n.js";
import { nameOf } from "../lib/names.js";
import { Button } from "../ui/controls.js";
import { html } from "../vendor/htm-preact.js";

/**
 * Lists players in the order in which they were picked, each as a button that removes them.
 * @param {{ players: { id: string, name?: string }[], remove: (player: { id: string }) => void }} props
 */
export function ChosenPlayers({ players, remove }) {
  const items = players.map(
    (player, index) => html`
      <li key=${player.id}>
        <${Button} onPress=${() => remove(player)}>${`${index + 1}. `}<bdi>${nameOf(player.id, player.name)}</bdi><span role="img" aria-label=${t("remove")}>${" ✕"}</span><//>
      </li>
    `,
  );
  return html`<ol class="row seats">${items}</ol>`;
}
