/** House rules, built from the JSON Schema that GET /rules gives for each option. */

import { html } from "../vendor/htm-preact.js";
import { t, term } from "../lib/i18n.js";
import { Check, Choices, Field, Select, replaced, toggled, without } from "../lib/ui.js";

export function RulesForm({ catalogue, rules, set, own }) {
  const presets = [...catalogue.presets.map(({ name, rules }) => [rules, term(name)]), [own, t("rules.club")]];
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  const distinct = presets.filter(([each], index) => presets.findIndex(([other]) => same(each, other)) === index);
  return html`
    <${Choices}
      label=${term("rules")}
      options=${distinct}
      value=${distinct.find(([each]) => same(each, rules))?.[0]}
      choose=${set}
    />
    <details>
      <summary>${t("rules.each")}</summary>
      <div class="options">
        ${catalogue.options.map(
          ({ name, schema }) => html`
            <${Option}
              key=${name}
              name=${name}
              schema=${schema}
              value=${rules[name]}
              set=${(value) => set({ ...rules, [name]: value })}
            />
          `,
        )}
      </div>
    </details>
  `;
}

const labelOf = (value) => (value === undefined ? t("rules.usual") : value === null ? term("none") : term(value));

function Option({ name, schema, value, set }) {
  const shared = { label: term(name), value, set };
  if (schema.enum) {
    const values = value === undefined ? [undefined, ...schema.enum] : schema.enum;
    return html`
      <${Select} ...${shared} options=${values.map((each) => [each, labelOf(each)])} />
    `;
  }
  if (schema.type === "boolean")
    return html`
      <${Check} ...${shared} />
    `;
  if (schema.type === "integer") {
    return html`
      <${Field}
        ...${shared}
        type="number"
        inputmode="numeric"
        min=${schema.minimum}
        max=${schema.maximum}
        set=${(typed) => set(typed === "" ? undefined : typed)}
      />
    `;
  }
  return html`
    <fieldset class="boxed wide">
      <legend>${term(name)}</legend>
      <${schema.items.properties ? Entries : Subset} item=${schema.items} chosen=${value ?? []} set=${set} />
    </fieldset>
  `;
}

function Subset({ item, chosen, set }) {
  const values = item.enum ?? Array.from({ length: item.maximum - item.minimum + 1 }, (_, step) => item.minimum + step);
  return html`
    <div class="row">
      ${values.map(
        (each) => html`
          <${Check} label=${term(each)} value=${chosen.includes(each)} set=${() => set(toggled(chosen, each))} />
        `,
      )}
    </div>
  `;
}

/** An ordered list of named entries, such as the special hands. */
function Entries({
  item: {
    properties: { name: names, ...details },
  },
  chosen,
  set,
}) {
  const unused = names.enum.filter((name) => !chosen.some((entry) => entry.name === name));
  const raised = (index) => replaced(replaced(chosen, index, chosen[index - 1]), index - 1, chosen[index]);
  return html`
    <div class="stack">
      ${chosen.map(
        (entry, index) => html`
          <div class="entry" key=${entry.name}>
            <details>
              <summary>
                ${term(entry.name)}
                <small>${entry.side && term(entry.side)} ${entry.pays && `×${entry.pays}`}</small>
              </summary>
              <div class="options">
                ${Object.entries(details).map(
                  ([name, schema]) => html`
                    <${Option}
                      name=${name}
                      schema=${schema}
                      value=${entry[name]}
                      set=${(value) => set(replaced(chosen, index, { ...entry, [name]: value?.length === 0 ? undefined : value }))}
                    />
                  `,
                )}
              </div>
            </details>
            <button
              type="button"
              class="quiet"
              disabled=${!index}
              aria-label=${t("rules.raise", { name: term(entry.name) })}
              onClick=${() => set(raised(index))}
            >
              ↑
            </button>
            <button
              type="button"
              class="quiet"
              aria-label=${t("remove_named", { name: term(entry.name) })}
              onClick=${() => set(without(chosen, index))}
            >
              ✕
            </button>
          </div>
        `,
      )}
      <${Select}
        key=${chosen.length}
        label=${t("add")}
        options=${[[null, "…"], ...unused.map((name) => [name, term(name)])]}
        value=${null}
        set=${(name) => set([...chosen, { name }])}
      />
    </div>
  `;
}
