// @ts-check

import { Debts } from "../components/debts.js";
import { t } from "../lib/i18n.js";
import { html } from "../vendor/htm-preact.js";

/** Shows all that one player owes another, sitting by sitting. @param {{ id: string, subpage: string }} props */
export const Owed = ({ id, subpage }) =>
  html`<main class="stack narrow"><h1>${t("player.debts")}</h1><${Debts} payer=${id} payee=${subpage} /></main>`;
