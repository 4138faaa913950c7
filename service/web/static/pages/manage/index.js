// @ts-check

import { currentSession } from "../../lib/club.js";
import { t } from "../../lib/i18n.js";
import { Select } from "../../ui/controls.js";
import { Forbidden } from "../../ui/notices.js";
import { html } from "../../vendor/htm-preact.js";
import { Devices } from "./devices.js";
import { Import } from "./import.js";
import { Links } from "./links.js";
import { Log } from "./log.js";
import { Luck } from "./luck.js";
import { Results } from "./results.js";
import { Roster } from "./roster.js";
import { Settings } from "./settings.js";

export const SECTIONS = Object.entries({
  results: Results,
  luck: Luck,
  roster: Roster,
  devices: Devices,
  links: Links,
  import: Import,
  settings: Settings,
  log: Log,
});

/** @param {{ id?: string }} props */
export function Manage({ id }) {
  if (currentSession().me.role !== "manager") return html`<${Forbidden} />`;
  const [shown, Section] = SECTIONS.find(([name]) => name === id) ?? SECTIONS[0];
  const links = SECTIONS.map(
    ([name]) =>
      html`<a class="button" href="#/manage/${name}" aria-current=${name === shown ? "page" : null}>${t(`manage.${name}`)}</a>`,
  );
  return html`
    <main class="stack">
      <h1 class="visually-hidden">${t("nav.manage")}</h1>
      <nav class="row sections" aria-label=${t("nav.manage")}>
        ${links}
        <${Select} label=${t("manage.section")} options=${SECTIONS.map(([name]) => [name, t(`manage.${name}`)])} value=${shown} set=${(/** @type {string} */ name) => location.assign(`#/manage/${name}`)} />
      </nav>
      <${Section} />
    </main>
  `;
}
