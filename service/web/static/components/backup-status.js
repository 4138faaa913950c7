// @ts-check
/** What a manager must know on the first page: whether there are backups, and whether the club's clock is right. */

import { get, now, request } from "../lib/api.js";
import { current, session } from "../lib/club.js";
import { clock, t } from "../lib/i18n.js";
import { useRead } from "../lib/use-fetch.js";
import { Key } from "../ui/controls.js";
import { html, useEffect } from "../vendor/htm-preact.js";

const OVERDUE_MS = 36 * 3_600_000;
const AGAIN_MS = 30_000;

export function Upkeep() {
  const { value, refresh } = useRead(() => /** @type {Promise<Api["Upkeep"]>} */ (get("/upkeep")), []);
  useEffect(() => {
    const timer = setInterval(refresh, AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  const { folder, last_backup, problem } = value ?? {};
  const isOverdue = last_backup && Number(now()) - Date.parse(last_backup) > OVERDUE_MS;
  const time = last_backup && clock(last_backup, { dateStyle: "medium", timeStyle: "short" });
  const state = value && t(time ? "upkeep.last" : folder ? "upkeep.none_yet" : "upkeep.off", { time, folder });
  return html`
    <${WrongZone} />
    ${(problem || isOverdue) && html`<p class="warning" role="status">${t("upkeep.failing")}${" "}<span lang="en">${problem}</span></p>`}
    <p class="hint upkeep"><small>${state}</small></p>
  `;
}

/** A server that knows no time zone, as in a container, makes its club in UTC. That can split a night in two. */
function WrongZone() {
  const { timeZone: zone } = new Intl.DateTimeFormat().resolvedOptions();
  const isWrong = /^(Etc\/)?UTC$/.test(current().club.timezone) && new Date().getTimezoneOffset() !== 0;
  const adopt = async () => session.set({ ...current(), club: await request("PATCH", "/club", { timezone: zone }) });
  return (
    isWrong &&
    html`<p class="warning heading">${t("home.in_utc")}<${Key} press=${adopt}>${t("home.use_zone", { zone })}<//></p>`
  );
}
