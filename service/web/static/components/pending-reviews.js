import { html, useEffect } from "../vendor/htm-preact.js";
import { t } from "../lib/i18n.js";

/** The service analyses a backlog a few seconds at a time, so keep asking until none is left. */
export function PendingReviews({ fetched, count }) {
  useEffect(() => {
    if (count) fetched.refresh();
  }, [fetched.value]);
  return (
    count > 0 &&
    html`
      <p class="hint" role="status">${t("review.pending", { count })}</p>
    `
  );
}
