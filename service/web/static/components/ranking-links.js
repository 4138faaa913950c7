// @ts-check

import { playedGames } from "../lib/club.js";
import { t } from "../lib/i18n.js";
import { html } from "../vendor/htm-preact.js";

/** Leads to the pages that compare all the club's players. */
export const RankingLinks = () => html`
  <div class="tabs">
    <a class="button quiet" href="#/records">${t("records")}</a>
    <a class="button quiet" href="#/ratings">${t("ratings")}</a>
    ${playedGames().includes("cacho") && html`<a class="button quiet" href="#/luck">${t("manage.luck")}</a>`}
  </div>
`;
