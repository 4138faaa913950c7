import { html, useState } from "../../vendor/htm-preact.js";
import { get, request } from "../../lib/api.js";
import { t, term } from "../../lib/i18n.js";
import { useRead } from "../../lib/reading.js";
import { Field, Form } from "../../lib/ui.js";
import { RulesForm } from "../../parts/rules-form.js";

export function Settings({ club: { id, ...club } }) {
  const [draft, setDraft] = useState(club);
  const [saved, setSaved] = useState(null);
  const catalogues = useRead(() => get("/rules"), []).value?.items ?? [];
  const bound = (name) => ({
    label: term(name),
    value: draft[name],
    set: (value) => setDraft({ ...draft, [name]: value }),
  });
  return html`
    <${Form} submit=${() => request("PATCH", "/club", draft).then(() => setSaved(draft))}>
      <section class="panel stack">
        <div class="options">
          <${Field} ...${bound("name")} maxlength="80" required />
          <${Field} ...${bound("timezone")} list="zones" required />
          <${Field} ...${bound("night_ends_at")} type="time" required />
        </div>
        <datalist id="zones">
          ${Intl.supportedValuesOf("timeZone").map(
            (zone) => html`
              <option value=${zone} />
            `,
          )}
        </datalist>
        <p class="hint">${t("settings.night")}</p>
      </section>
      ${catalogues.map(
        ({ game_type: type, ...catalogue }) => html`
          <section class="panel stack" aria-label=${term(type)}>
            <h2>${term("rules")} · ${term(type)}</h2>
            <${RulesForm}
              catalogue=${catalogue}
              own=${club.rules[type]}
              rules=${draft.rules[type]}
              set=${(rules) => setDraft({ ...draft, rules: { ...draft.rules, [type]: rules } })}
            />
          </section>
        `,
      )}
      <button class="primary start">${t("save")}</button>
      <p class="hint" role="status">${saved === draft && t("settings.saved")}</p>
    <//>
  `;
}
