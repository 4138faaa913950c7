// @ts-check

import { t } from "../lib/i18n.js";
import { toggled } from "../lib/lists.js";
import { nameOf } from "../lib/names.js";
import { Button, Checkbox } from "../ui/controls.js";
import { html, useState } from "../vendor/htm-preact.js";

/**
 * Asks which of those who are level won their roll-off.
 * @param {{ players: string[], places: number, ask?: string, label?: string, choose: (players: string[]) => unknown }} props
 */
export function Tie({ players, places, ask = t("draw.tie", { places }), label = t("draw.these"), choose }) {
  const [chosen, setChosen] = useState(/** @type {string[]} */ ([]));
  const checks = players.map(
    (each) =>
      html`<${Checkbox} label=${nameOf(each)} value=${chosen.includes(each)} set=${() => setChosen(toggled(chosen, each))} />`,
  );
  return html`
    <p class="warning">${ask}</p>
    <div>${checks}</div>
    <${Button} class="primary" disabledReason=${chosen.length !== places && ask} onPress=${() => choose(chosen)}>${label}<//>
  `;
}
