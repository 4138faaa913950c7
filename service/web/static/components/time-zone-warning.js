// @ts-check

import { currentSession, saveClub } from "../lib/club.js";
import { t } from "../lib/i18n.js";
import { Button } from "../ui/controls.js";
import { html } from "../vendor/htm-preact.js";

/**
 * Offers this browser's time zone to a club that is in UTC, as one created in a container is. UTC can split a night in
 * two.
 */
export function TimeZoneWarning() {
  const { timeZone: zone } = new Intl.DateTimeFormat().resolvedOptions();
  const isWrong = /^(Etc\/)?UTC$/.test(currentSession().club.timezone) && new Date().getTimezoneOffset() !== 0;
  return (
    isWrong &&
    html`<p class="warning heading">${t("home.in_utc")}<${Button} onPress=${() => saveClub({ timezone: zone })}>${t("home.use_zone", { zone })}<//></p>`
  );
}
