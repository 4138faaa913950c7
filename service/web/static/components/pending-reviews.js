import { html, useEffect } from "../vendor/htm-preact.js";
import { t } from "../lib/i18n.js";

/** The service analyses a backlog a few seconds at a time, so keep asking until none is left. */
export function Pending({ read, count }) {
  useEffect(() => {
    if (count) read.refresh();
  }, [read.value]);
  return (
    count > 0 &&
    html`
      <p class="hint" role="status">${t("review.pending", { count })}</p>
    `
  );
}
