// @ts-check
/** What a manager must know on the first page: whether there are backups, and whether the club's clock is right. */

import { get, now, request } from "../lib/api.js";
import { currentSession, session } from "../lib/club.js";
import { formatTime, t } from "../lib/i18n.js";
import { useFetch } from "../lib/use-fetch.js";
import { Button } from "../ui/controls.js";
import { html, useEffect } from "../vendor/htm-preact.js";

const OVERDUE_MS = 36 * 3_600_000;
const REFRESH_MS = 30_000;

export function BackupStatus() {
  const { value, refresh } = useFetch(() => /** @type {Promise<Api["Upkeep"]>} */ (get("/upkeep")), []);
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const { folder, last_backup, problem } = value ?? {};
  const isOverdue = last_backup && Number(now()) - Date.parse(last_backup) > OVERDUE_MS;
  const time = last_backup && formatTime(last_backup, { dateStyle: "medium", timeStyle: "short" });
  const state = value && t(time ? "backup.last" : folder ? "backup.none_yet" : "backup.off", { time, folder });
  return html`
    <${TimeZoneWarning} />
    ${(problem || isOverdue) && html`<p class="warning" role="status">${t("backup.failing")}${" "}<span lang="en">${problem}</span></p>`}
    <p class="hint backup-status"><small>${state}</small></p>
  `;
}

/**
 * Offers this browser's time zone to a club that is in UTC. A server in a container creates its club in UTC, which can
 * split a night in two.
 */
function TimeZoneWarning() {
  const { timeZone: zone } = new Intl.DateTimeFormat().resolvedOptions();
  const isWrong = /^(Etc\/)?UTC$/.test(currentSession().club.timezone) && new Date().getTimezoneOffset() !== 0;
  const adopt = async () =>
    session.set({ ...currentSession(), club: await request("PATCH", "/club", { timezone: zone }) });
  return (
    isWrong &&
    html`<p class="warning heading">${t("home.in_utc")}<${Button} onPress=${adopt}>${t("home.use_zone", { zone })}<//></p>`
  );
}
