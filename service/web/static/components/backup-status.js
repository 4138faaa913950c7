// @ts-check

import { get } from "../lib/api.js";
import { formatTime, t } from "../lib/i18n.js";
import { useFetch } from "../lib/use-fetch.js";
import { html, useEffect } from "../vendor/htm-preact.js";

const REFRESH_MS = 30_000;

/**
 * Warns above its children if backups are failing, and says below them when the last was made.
 * @param {{ children?: unknown, brief?: boolean }} props A brief one leaves out what may be so for months.
 */
export function BackupStatus({ children, brief }) {
  const { value, refresh } = useFetch(() => get("/upkeep"), []);
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const warnings = value?.warnings.filter((code) => !(brief && code === "same_disk")) ?? [];
  return html`
    ${value && warnings.map((code) => html`<p class="warning" role="status">${warning(code, value)}</p>`)}
    ${children}
    <p class="hint"><small>${value && lastBackup(value)}</small></p>
    ${value?.stick?.last_backup && html`<p class="hint"><small>${t("backup.last_on_stick", { time: when(value.stick.last_backup) })}</small></p>`}
  `;
}

/** @type {(code: string, upkeep: Api["Upkeep"]) => unknown} */
function warning(code, { problem, stick }) {
  if (code === "failing") return html`${t("backup.failing")}${" "}<span lang="en">${problem}</span>`;
  if (code === "same_disk") return `${t("backup.same_disk")} ${t(stick ? "backup.use_stick" : "backup.use_file")}`;
  return t(`backup.${code}`);
}

/** @param {Api["Upkeep"]} upkeep */
function lastBackup({ folder, last_backup }) {
  if (folder === null) return t("backup.off");
  // A server with several clubs doesn't say where its folder is.
  const phrase = `backup.${last_backup ? "last" : "none_yet"}${folder ? "" : "_somewhere"}`;
  return t(phrase, { time: last_backup && when(last_backup), folder });
}

const when = (/** @type {string} */ time) => formatTime(time, { dateStyle: "medium", timeStyle: "short" });
