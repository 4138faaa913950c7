// @ts-check
/** How the deal passes. The answer is a house rule of the sitting, and the service proposes the dealer by it. */

import { t, term } from "../../lib/i18n.js";
import { Choices } from "../../ui/controls.js";
import { html } from "../../vendor/htm-preact.js";

// A game that was cached before the service knew of `deal_passes` has neither of these fields.

/** @param {Api["OichoKabuGame"]} game */
export const dealPasses = ({ rules }) => rules.deal_passes ?? "stays";

/** @param {{ usual_dealer: string, proposed_dealer?: string }} offer */
export const proposedDealer = (offer) => offer.proposed_dealer ?? offer.usual_dealer;

/** @param {{ store: import("./draft.js").GameStore, done?: () => void }} props */
export function DealQuestion({ store, done }) {
  const current = dealPasses(store.game);
  /** @param {"stays" | "in_turn"} deal_passes */
  function choose(deal_passes) {
    if (deal_passes !== current && store.offer("change_rules"))
      store.tap({ events: [{ type: "change_rules", rules: { deal_passes } }] });
    done?.();
  }
  const options = ["stays", "in_turn"].map((each) => [each, term(each, "deal_passes")]);
  return html`
    <div class="deal-question">
      <p>${t("kabu.deal_question")}</p>
      <${Choices} class="answers" label=${t("kabu.deal_question")} options=${options} value=${current} choose=${choose} />
    </div>
  `;
}
