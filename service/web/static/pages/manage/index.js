// @ts-check

import { ClubDebts } from "../../components/debts.js";
import { currentSession, playedGames } from "../../lib/club.js";
import { t } from "../../lib/i18n.js";
import { Select } from "../../ui/controls.js";
import { Forbidden } from "../../ui/notices.js";
import { html } from "../../vendor/htm-preact.js";
import { LuckPanels } from "../luck.js";
import { Backup } from "./backup.js";
import { Devices } from "./devices.js";
import { Import } from "./import.js";
import { Links } from "./links.js";
import { Log } from "./log.js";
import { Results } from "./results.js";
import { Roster } from "./roster.js";
import { Settings } from "./settings.js";

export const SECTIONS = Object.entries({
  results: Results,
  luck: LuckPanels,
  debts: ClubDebts,
  roster: Roster,
  devices: Devices,
  links: Links,
  import: Import,
  settings: Settings,
  backup: Backup,
  log: Log,
});

/** The sections that are about one game. @type {Record<string, Game["game_type"]>} */
const ONLY_FOR = { luck: "cacho", debts: "oicho_kabu" };

/** @param {{ id?: string, subpage?: string }} props */
export function Manage({ id, subpage }) {
  const { me, spare } = currentSession();
  if (me.role !== "manager") return html`<${Forbidden} />`;
  const [shown, Section] = SECTIONS.find(([name]) => name === id) ?? SECTIONS[0];
  const offered = SECTIONS.filter(
    ([name]) => !ONLY_FOR[name] || name === shown || playedGames().includes(ONLY_FOR[name]),
  );
  const links = offered.map(
    ([name]) =>
      html`<a class="button" href="#/manage/${name}" aria-current=${name === shown ? "page" : null}>${t(`manage.${name}`)}</a>`,
  );
  return html`
    <main class="stack">
      <h1 class="visually-hidden">${t("nav.manage")}</h1>
      <nav class="row sections" aria-label=${t("nav.manage")}>
        ${links}
        <${Select} label=${t("manage.section")} options=${offered.map(([name]) => [name, t(`manage.${name}`)])} value=${shown} set=${(/** @type {string} */ name) => location.assign(`#/manage/${name}`)} />
      </nav>
      ${subpage === "recovered" && html`<p class="warning">${t("recovery.back_in")}</p>`}
      ${spare === null && shown !== "backup" && html`<p class="warning heading">${t("recovery.none")}<a class="button" href="#/manage/backup">${t("recovery.make")}</a></p>`}
      <${Section} />
    </main>
  `;
}
