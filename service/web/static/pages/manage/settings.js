// @ts-check

import { RulesForm } from "../../components/rules-form.js";
import { SaveBar } from "../../components/save-bar.js";
import { currentSession, saveClub } from "../../lib/club.js";
import { t, term } from "../../lib/i18n.js";
import { isEqual } from "../../lib/lists.js";
import { useUnsaved } from "../../lib/unsaved.js";
import { Field, Select } from "../../ui/controls.js";
import { Form } from "../../ui/form.js";
import { html, useState } from "../../vendor/htm-preact.js";

const LANGUAGES = { en: "English", es: "Español", ja: "日本語" };

/** @type {(all: Record<string, unknown>, name: string, value: unknown, isKept: boolean) => Record<string, unknown>} */
function withEntry(all, name, value, isKept) {
  const { [name]: _, ...others } = all;
  return isKept ? { ...others, [name]: value } : others;
}

/** Edits the club's settings. It sends only what was changed here, so it never overwrites what another device saved. */
export function Settings() {
  const { club, catalogue } = currentSession();
  const { changes, setChanges, markSaved } = useUnsaved();
  const [wasSaved, setSaved] = useState(false);

  async function save() {
    await saveClub(changes);
    markSaved();
    setSaved(true);
  }

  /** @type {(name: string, value: unknown, isChanged: boolean) => void} */
  function change(name, value, isChanged) {
    setChanges(withEntry(changes, name, value, isChanged));
    setSaved(false);
  }

  /** @param {"name" | "timezone" | "night_ends_at" | "language"} name */
  const fieldProps = (name) => {
    const set = (/** @type {string} */ value) => change(name, value, value !== club[name]);
    return { label: term(name), value: changes[name] ?? club[name], set, required: true };
  };

  const rules = catalogue.items.map(({ game_type }) => {
    const type = /** @type {Game["game_type"]} */ (game_type);
    /** @param {object} chosen */
    function set(chosen) {
      const differing = Object.entries(chosen).filter(
        ([name, value]) => !isEqual(value, Reflect.get(club.rules[type], name)),
      );
      const byGame = withEntry(changes.rules ?? {}, type, Object.fromEntries(differing), differing.length > 0);
      change("rules", byGame, Object.keys(byGame).length > 0);
    }
    return html`
      <section class="panel stack" aria-label=${term(type)}>
        <h2>${term("rules")} · ${term(type)}</h2>
        <${RulesForm} type=${type} rules=${{ ...club.rules[type], ...changes.rules?.[type] }} set=${set} />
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
      <${SaveBar} wasSaved=${wasSaved} />
    <//>
  `;
}
