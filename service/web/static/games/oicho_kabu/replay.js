// @ts-check

import { t } from "../../lib/i18n.js";
import { html } from "../../vendor/htm-preact.js";
import { SettledRound } from "./scores.js";

/**
 * Shows the latest of the rounds that are done.
 * @param {{ game: Api["OichoKabuGame"], steps: Api["OichoKabuStep"][], done: number, children?: unknown }} props
 */
export function ReplayStep({ game, steps, done, children }) {
  const settled = steps[done - 1]?.settlement;
  return html`
    <div class="columns">
      <section class="stack step" aria-live="polite">
        ${
          settled
            ? html`<h2>${t("kabu.round", { number: settled.number })}</h2><${SettledRound} game=${game} settled=${settled} />`
            : html`<p class="panel">${t("event.start")}</p>`
        }
      </section>
      ${children}
    </div>
  `;
}
