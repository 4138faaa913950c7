// @ts-check
/**
 * The house rules form, built from the JSON Schema that GET /rules gives for each option. It submits only valid rules.
 */

import { range } from "../forecast/shared.js";
import { currentSession } from "../lib/club.js";
import { t, term } from "../lib/i18n.js";
import { isEqual, toggled } from "../lib/lists.js";
import { Checkbox, Choices, NumberField, Select } from "../ui/controls.js";
import { Invalid } from "../ui/form.js";
import { html } from "../vendor/htm-preact.js";
import { SpecialHands } from "./special-hands.js";

/** @typedef {Record<string, any>} Rules */

/**
 * Says, for each option that depends on others, whether it applies under these rules.
 * @type {Record<string, (rules: Rules) => boolean>}
 */
const APPLIES = {
  flip_when: ({ flips }) => flips.some(Boolean),
  high_cards: ({ deck }) => currentSession().catalogue.decks[deck].highest > 10,
  arashi_tie: (rules) => rules.special_hands.some((/** @type {Rules} */ hand) => hand.name === "arashi"),
};

/** @param {{ type: Game["game_type"], rules: Rules, set: (rules: Rules) => void }} props */
export function RulesForm({ type, rules, set }) {
  const { catalogue, club } = currentSession();
  const [{ presets, options }] = catalogue.items.filter((each) => each.game_type === type);
  // The limit and the passing of the deal aren't ways of playing a hand, so a preset leaves them as they are.
  const kept = "limit" in rules ? { limit: rules.limit, deal_passes: rules.deal_passes } : {};
  const named = [
    ...presets.map((each) => ({ ...each, label: term(each.name) })),
    { rules: club.rules[type], label: t("rules.club") },
  ];
  const distinct = named
    .map((each) => /** @type {[Rules, string]} */ ([{ ...each.rules, ...kept }, each.label]))
    .filter(([each], index, all) => all.findIndex(([other]) => isEqual(each, other)) === index);
  const shown = options
    .filter(({ name }) => APPLIES[name]?.(rules) ?? true)
    .map(({ name, schema }) => {
      const setOne = (/** @type {unknown} */ value) => set({ ...rules, [name]: value });
      return name === "special_hands"
        ? html`<${SpecialHands} key=${name} rules=${rules} set=${setOne} />`
        : html`<${Option} key=${name} name=${name} schema=${schema} value=${rules[name]} set=${setOne} />`;
    });
  return html`
    <${Choices} label=${term("rules")} options=${distinct} value=${distinct.find(([each]) => isEqual(each, rules))?.[0]} choose=${set} />
    ${shown.filter(({ key }) => key === "limit")}
    <details>
      <summary>${t("rules.each")}</summary>
      <div class="options">${shown.filter(({ key }) => key !== "limit")}</div>
    </details>
  `;
}

/** @param {{ name: string, schema: Record<string, any>, value: any, set: (value: unknown) => void }} props */
function Option({ name, schema, value, set }) {
  const shared = { label: term(name), value, set };
  if (schema.enum) {
    const options = schema.enum.map((/** @type {unknown} */ each) => [each, term(each ?? "none", name)]);
    return html`<${Select} ...${shared} options=${options} />`;
  }
  if (schema.type === "boolean") return html`<${Checkbox} ...${shared} />`;
  if (schema.type === "integer")
    return html`<${NumberField} ...${shared} required min=${schema.minimum} max=${schema.maximum} />`;
  /** @type {unknown[]} */
  const values = schema.items.enum ?? range(schema.items.minimum, schema.items.maximum);
  const checks = values.map((each) => {
    const toggle = () => set(values.filter((one) => toggled(value, each).includes(one)));
    return html`<${Checkbox} label=${term(each, name)} value=${value.includes(each)} set=${toggle} />`;
  });
  return html`
    <fieldset class="boxed wide row">
      <legend>${term(name)}</legend>
      ${checks}
      ${value.length < schema.minItems && html`<${Invalid} text=${t("invalid.too_few", { low: schema.minItems })} />`}
    </fieldset>
  `;
}
