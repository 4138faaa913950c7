// @ts-check

import { get, now } from "../lib/api.js";
import { formatTime, t } from "../lib/i18n.js";
import { useFetch } from "../lib/use-fetch.js";
import { html, useEffect } from "../vendor/htm-preact.js";

const OVERDUE_MS = 36 * 3_600_000;
const REFRESH_MS = 30_000;

/**
 * Warns above its children if backups are failing, and says below them when the last was made.
 * @param {{ children?: unknown }} props
 */
export function BackupStatus({ children }) {
  const { value, refresh } = useFetch(() => get("/upkeep"), []);
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const { folder, last_backup, problem } = value ?? {};
  const isOverdue = last_backup && Number(now()) - Date.parse(last_backup) > OVERDUE_MS;
  const time = last_backup && formatTime(last_backup, { dateStyle: "medium", timeStyle: "short" });
  // A server with several clubs doesn't say where its folder is.
  const phrase = folder === null ? "backup.off" : `backup.${time ? "last" : "none_yet"}${folder ? "" : "_somewhere"}`;
  const state = value && t(phrase, { time, folder });
  return html`
    ${(problem || isOverdue) && html`<p class="warning" role="status">${t("backup.failing")}${" "}<span lang="en">${problem}</span></p>`}
    ${children}
    <p class="hint"><small>${state}</small></p>
  `;
}
