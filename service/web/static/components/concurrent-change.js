// @ts-check

import { describeEvent } from "../lib/describe-event.js";
import { t } from "../lib/i18n.js";
import { wasMovedElsewhere } from "../recording/taps.js";
import { html, useState } from "../vendor/htm-preact.js";

/**
 * Warns in an open form that another device has recorded something, so that the same thing isn't entered twice.
 * @param {{ store: import("../recording/game-store.js").GameStore }} props
 */
export function ConcurrentChange({ store: { game, past } }) {
  const [opened] = useState(game.version);
  if (game.version <= opened || !wasMovedElsewhere(game)) return null;
  const latest =
    past[0]?.before.version === game.version - 1 ? describeEvent(past[0].entry, game) : t("event.something");
  return html`<p class="warning" role="alert">${t("concurrent_change", { latest })}</p>`;
}
