// @ts-check

import { ClubFields, withChange } from "../../components/club-fields.js";
import { SaveBar } from "../../components/save-bar.js";
import { currentSession, saveClub } from "../../lib/club.js";
import { chooseLanguage, LANGUAGES, language, t, term } from "../../lib/i18n.js";
import { useUnsaved } from "../../lib/unsaved.js";
import { Choices, Select } from "../../ui/controls.js";
import { Form } from "../../ui/form.js";
import { html, useState } from "../../vendor/htm-preact.js";

/** Edits the club's settings. It sends only what was changed here, so it never overwrites what another device saved. */
export function Settings() {
  const { club } = currentSession();
  const { changes, setChanges, markSaved } = useUnsaved();
  const [wasSaved, setSaved] = useState(false);

  async function save() {
    await saveClub(changes);
    markSaved();
    setSaved(true);
  }

  /** @param {object} next */
  function change(next) {
    setChanges(next);
    setSaved(false);
  }

  const setLanguage = (/** @type {string} */ chosen) => change(withChange(changes, "language", chosen, club.language));
  return html`
    <${Form} submit=${save}>
      <${ClubFields} club=${club} changes=${changes} setChanges=${change}>
        <${Select} label=${term("language")} options=${Object.entries(LANGUAGES)} value=${changes.language ?? club.language} set=${setLanguage} />
      <//>
      <section class="panel stack">
        <h2>${t("settings.own_language")}</h2>
        <${Choices} label=${t("settings.own_language")} options=${Object.entries(LANGUAGES)} value=${language} choose=${chooseLanguage} />
      </section>
      <${SaveBar} wasSaved=${wasSaved} />
    <//>
  `;
}
