// @ts-check

import { RulesForm } from "../../components/rules-form.js";
import { currentSession, saveClub } from "../../lib/club.js";
import { t, term } from "../../lib/i18n.js";
import { isEqual } from "../../lib/lists.js";
import { Button, Field, Select } from "../../ui/controls.js";
import { Form } from "../../ui/form.js";
import { html, useState } from "../../vendor/htm-preact.js";

const LANGUAGES = { en: "English", es: "Español", ja: "日本語" };

/** Edits the club's settings. It sends only what was changed here, so it never overwrites what another device saved. */
export function Settings() {
  const { club, catalogue } = currentSession();
  const [changes, setChanges] = useState(/** @type {Api["ClubChanges"] | null} */ ({}));

  async function save() {
    await saveClub(changes ?? {});
    setChanges(null);
  }

  /** @param {"name" | "timezone" | "night_ends_at" | "language"} name */
  const fieldProps = (name) => {
    const set = (/** @type {string} */ value) => setChanges({ ...changes, [name]: value });
    return { label: term(name), value: changes?.[name] ?? club[name], set, required: true };
  };

  const rules = catalogue.items.map(({ game_type }) => {
    const type = /** @type {Game["game_type"]} */ (game_type);
    /** @param {object} chosen */
    function set(chosen) {
      const differing = Object.entries(chosen).filter(
        ([name, value]) => !isEqual(value, Reflect.get(club.rules[type], name)),
      );
      setChanges({ ...changes, rules: { ...changes?.rules, [type]: Object.fromEntries(differing) } });
    }
    return html`
      <section class="panel stack" aria-label=${term(type)}>
        <h2>${term("rules")} · ${term(type)}</h2>
        <${RulesForm} type=${type} rules=${{ ...club.rules[type], ...changes?.rules?.[type] }} set=${set} />
      </section>
    `;
  });
  /** @type {string[]} */
  const zones = Reflect.get(Intl, "supportedValuesOf")?.("timeZone") ?? [];
  return html`
    <${Form} submit=${save}>
      <section class="panel stack">
        <div class="options">
          <${Field} ...${fieldProps("name")} maxlength="80" />
          <${Field} ...${fieldProps("timezone")} list="zones" />
          <${Field} ...${fieldProps("night_ends_at")} type="time" />
          <${Select} ...${fieldProps("language")} options=${Object.entries(LANGUAGES)} />
        </div>
        <datalist id="zones">${zones.map((zone) => html`<option value=${zone} />`)}</datalist>
        <p class="hint">${t("settings.night")}</p>
      </section>
      ${rules}
      <${Button} class="primary start">${t("save")}<//>
      <p class="hint" role="status">${changes === null && t("settings.saved")}</p>
    <//>
  `;
}
