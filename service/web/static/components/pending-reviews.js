// @ts-check

import { t } from "../lib/i18n.js";
import { html, useEffect } from "../vendor/htm-preact.js";

/**
 * Shows how many games await review, and refetches until none does. The service analyses a few seconds' worth per
 * request.
 * @param {{ fetched: { value: unknown, refresh: () => void }, count: number }} props
 */
export function PendingReviews({ fetched, count }) {
  useEffect(() => {
    if (count) fetched.refresh();
  }, [fetched.value]);
  return count > 0 && html`<p class="hint" role="status">${t("review.pending", { count })}</p>`;
}
