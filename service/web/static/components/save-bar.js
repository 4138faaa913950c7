// @ts-check

import { t } from "../lib/i18n.js";
import { useUnsaved } from "../lib/unsaved.js";
import { Button } from "../ui/controls.js";
import { html, useRef } from "../vendor/htm-preact.js";

/** Ends a page's form, and stays in sight however long that is. @param {{ wasSaved?: boolean }} props */
export function SaveBar({ wasSaved }) {
  const { changes, setChanges } = useUnsaved();
  const isChanged = Object.keys(changes).length > 0;
  const bar = useRef(/** @type {HTMLElement | null} */ (null));
  function discard() {
    setChanges({});
    // A number that can't be read is in no change, so its field has to be told.
    bar.current?.closest("form")?.dispatchEvent(new Event("discard"));
  }
  return html`
    <div class="save-bar" ref=${bar}>
      <p class=${isChanged ? "unsaved" : "hint"} role="status">${isChanged ? t("unsaved") : wasSaved && t("settings.saved")}</p>
      <${Button} disabledReason=${!isChanged && t("nothing_changed")} onPress=${discard}>${t("unsaved.discard")}<//>
      <${Button} class="primary">${t("save")}<//>
    </div>
  `;
}
