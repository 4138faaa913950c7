// @ts-check
/** Forms that change how a game is set up. */

import { get, now } from "../lib/api.js";
import { eveningOf, nightOf } from "../lib/club.js";
import { t, term } from "../lib/i18n.js";
import { isEqual, movedUp } from "../lib/lists.js";
import { nameIn } from "../lib/names.js";
import { useFetch } from "../lib/use-fetch.js";
import { firstRules } from "../recording/turns.js";
import { Button, Field } from "../ui/controls.js";
import { Form, Invalid } from "../ui/form.js";
import { html, useState } from "../vendor/htm-preact.js";
import { RulesForm } from "./rules-form.js";

/** @typedef {{ game: Game, propose: (proposal: import("./preview.js").Proposal) => void }} Props */

/**
 * Corrects the night, the table and the rules. It sends only what was changed, so it doesn't undo another device's correction.
 * @param {Props} props
 */
export function Setup({ game, propose }) {
  const [changes, setChanges] = useState(/** @type {{ night?: string, table?: string, rules?: any }} */ ({}));
  const table = (changes.table ?? game.table)?.trim() || null;
  const rules = changes.rules && !isEqual(changes.rules, firstRules(game)) ? changes.rules : undefined;
  const isMoved = changes.night !== undefined && changes.night !== game.night;
  const event = { type: /** @type {const} */ ("amend_start"), rules, table: table === game.table ? undefined : table };
  function check() {
    const started_at = isMoved ? eveningOf(changes.night ?? "").toISOString() : undefined;
    propose({ event: { ...event, started_at }, warning: rules && t("menu.rules_how") });
  }
  return html`
    <${Form} submit=${check}>
      <${NightField} value=${changes.night ?? game.night} set=${(/** @type {string} */ night) => setChanges({ ...changes, night })} />
      <${Field}
        label=${term("table")}
        maxlength="80"
        value=${changes.table ?? game.table}
        set=${(/** @type {string} */ typed) => setChanges({ ...changes, table: typed })}
      />
      <${RulesForm} type=${game.game_type} rules=${changes.rules ?? firstRules(game)} set=${(/** @type {object} */ chosen) => setChanges({ ...changes, rules: chosen })} />
      ${!rules && !isMoved && event.table === undefined && html`<${Invalid} text=${t("nothing_changed")} />`}
      <${Button} class="primary">${t("preview.check")}<//>
    <//>
  `;
}

/** @param {{ value: string, set: (night: string) => void }} props */
export const NightField = (props) =>
  html`<${Field} label=${t("preview.night")} type="date" required min="1900-01-02" max=${nightOf(now())} data-error=${t("invalid.date")} ...${props} />`;

/** @param {Props} props */
export function Order({ game, propose }) {
  const [order, setOrder] = useState(/** @type {string[] | null} */ (null));
  // Those who joined later aren't part of the set-up, and come after those who are.
  const start = useFetch(() => get(`/games/${game.id}`, { version: 1 }), []);
  if (!start.value) return html`<p class="empty">${t(start.problem ? "preview.offline" : "loading")}</p>`;
  const players = order ?? game.players.slice(0, start.value.players.length).map(({ id }) => id);
  const rows = players.map((id, index) => {
    const name = nameIn(game, id);
    const raise = html`<${Button} aria-label=${t("menu.earlier", { name })} onPress=${() => setOrder(movedUp(players, index))}>↑<//>`;
    return html`<li key=${id}><span>${index + 1}.${" "}<bdi>${name}</bdi></span>${index > 0 && raise}</li>`;
  });
  return html`
    <${Form} submit=${() => propose({ event: { type: "amend_start", players } })}>
      <p class="hint">${t("menu.order_how")}</p>
      <ol class="lines">${rows}</ol>
      ${!order && html`<${Invalid} text=${t("nothing_changed")} />`}
      <${Button} class="primary">${t("preview.check")}<//>
    <//>
  `;
}

/** Changes the rules from the next round on. @param {{ game: Game, play: (move: Move) => void }} props */
export function NewRules({ game, play }) {
  const [rules, setRules] = useState(game.rules);
  const changed = Object.entries(rules).filter(([name, value]) => !isEqual(value, Reflect.get(game.rules, name)));
  return html`
    <${Form} submit=${() => play({ type: "change_rules", rules: Object.fromEntries(changed) })}>
      <p class="hint">${t("menu.new_rules_how")}</p>
      <${RulesForm} type=${game.game_type} rules=${rules} set=${setRules} />
      ${!changed.length && html`<${Invalid} text=${t("nothing_changed")} />`}
      <${Button} class="primary">${t("save")}<//>
    <//>
  `;
}
