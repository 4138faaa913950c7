// @ts-check

import { t } from "../lib/i18n.js";
import { Button } from "../ui/controls.js";
import { html } from "../vendor/htm-preact.js";

/**
 * Cancels drawing for who goes first, which is possible until someone has drawn.
 * @param {{ store: import("../recording/game-store.js").GameStore }} props
 */
export function CancelLot({ store }) {
  const disabledReason = store.game.state.lot?.begun && t("refused.lot_unfinished");
  const cancel = () => store.tap({ draft: {}, said: t("cancel") });
  return html`<div class="actions"><${Button} disabledReason=${disabledReason} onPress=${cancel}>${t("cancel")}<//></div>`;
}
