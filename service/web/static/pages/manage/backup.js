// @ts-check

import { BackupStatus } from "../../components/backup-status.js";
import { DownloadClubFile, LoadClubFile } from "../../components/club-file.js";
import { RecoverySheet } from "../../devices/recovery-sheet.js";
import { roster } from "../../lib/club.js";
import { t } from "../../lib/i18n.js";
import { html } from "../../vendor/htm-preact.js";

export function Backup() {
  return html`
    <div class="columns">
      <${RecoverySheet} />
      <section class="panel stack">
        <h2>${t("manage.records")}</h2>
        <${DownloadClubFile} />
        ${roster.value?.length === 0 && html`<p class="hint">${t("first_run.file")}</p><${LoadClubFile} onLoaded=${() => location.assign("#/welcome/recovery")} />`}
        <${BackupStatus} />
      </section>
    </div>
  `;
}
