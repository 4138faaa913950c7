import { html } from "../../vendor/htm-preact.js";
import { t } from "../../lib/i18n.js";
import { Forbidden } from "../../lib/ui.js";
import { Devices } from "./devices.js";
import { Luck } from "./luck.js";
import { Results } from "./results.js";
import { Roster } from "./roster.js";
import { Settings } from "./settings.js";

const SECTIONS = { results: Results, luck: Luck, roster: Roster, devices: Devices, settings: Settings };

export function Manage({ id, me, club }) {
  if (me.role !== "manager")
    return html`
      <${Forbidden} />
    `;
  const shown = id in SECTIONS ? id : "results";
  return html`
    <main class="stack">
      <h1 class="unseen">${t("nav.manage")}</h1>
      <nav class="row" aria-label=${t("nav.manage")}>
        ${Object.keys(SECTIONS).map(
          (name) => html`
            <a class="button" href="#/manage/${name}" aria-current=${name === shown ? "page" : null}>
              ${t(`manage.${name}`)}
            </a>
          `,
        )}
      </nav>
      <${SECTIONS[shown]} me=${me} club=${club} />
    </main>
  `;
}
