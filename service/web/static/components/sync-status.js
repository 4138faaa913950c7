// @ts-check
/** The button that says whether everything is saved, and its dialog of waiting and refused writes. */

import { errorMessage } from "../lib/error-messages.js";
import { t } from "../lib/i18n.js";
import { connected } from "../lib/live.js";
import { Signal, useSignal } from "../lib/signal.js";
import { countEntries, outbox } from "../recording/outbox.js";
import { syncError } from "../recording/sync.js";
import { Button } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { showHint } from "../ui/notices.js";
import { html, useEffect, useState } from "../vendor/htm-preact.js";
import { describeWrite, RefusedWrites } from "./refused-writes.js";

const WAITING_SHOWN = 20;

/** The errors that the user has looked at since the page loaded. */
const acknowledged = new Signal(/** @type {unknown[]} */ ([]));

export function SyncStatus() {
  const [isOpen, setOpen] = useState(false);
  const [writes, isConnected, errorCode, known] = [
    useSignal(outbox),
    useSignal(connected),
    useSignal(syncError),
    useSignal(acknowledged),
  ];
  const [refusedWrites, waiting] = [writes.filter((write) => write.refused), writes.filter((write) => !write.refused)];
  const isFull = errorCode === "disk_full"; // retrying won't help until someone frees space
  const fresh =
    isFull && !known.includes(errorCode)
      ? { code: errorCode, detail: "", errors: undefined }
      : refusedWrites.find((write) => !known.includes(write.refused?.id))?.refused;
  // A hint may have just said that the entry was made, and would lie over the notice.
  useEffect(() => void (fresh && showHint(null)), [Boolean(fresh)]);
  const isOffline = !isConnected || Boolean(errorCode && !isFull);
  const counts = [
    refusedWrites.length > 0 && t("sync.refused", { count: countEntries(refusedWrites) }),
    waiting.length > 0 && t("sync.waiting", { count: countEntries(waiting) }),
  ].filter(Boolean);
  const text =
    [isOffline && !refusedWrites.length && t("sync.offline"), ...counts].filter(Boolean).join(" · ") || t("sync.saved");
  /** @param {boolean} open */
  function acknowledgeAndSetOpen(open) {
    acknowledged.set([errorCode, ...refusedWrites.map((write) => write.refused?.id)]);
    setOpen(open);
  }
  return html`
    <${Button} class="sync-status ${refusedWrites.length || isFull ? "failed" : isOffline ? "offline" : ""}" onPress=${() => acknowledgeAndSetOpen(true)}>${text}<//>
    <span class="visually-hidden" role="status">${isOffline && t("sync.offline")}</span>
    ${
      fresh &&
      !isOpen &&
      html`
        <div class="notices" role="alert">
          <p class="notice">${t("outbox.notice", { reason: errorMessage(fresh) })}<${Button} onPress=${() => acknowledgeAndSetOpen(true)}>${t("outbox.look")}<//></p>
        </div>
      `
    }
    ${
      isOpen &&
      html`
        <${Dialog} title=${t("outbox.title")} close=${() => acknowledgeAndSetOpen(false)}>
          <${RefusedWrites} maySend />
          ${(waiting.length > 0 || !refusedWrites.length) && html`<p>${t(waiting.length ? "outbox.waiting" : "outbox.nothing")}</p>`}
          <ol class="lines">${waiting.slice(-WAITING_SHOWN).map((write) => html`<li>${describeWrite(write, writes)}</li>`)}</ol>
        <//>
      `
    }
  `;
}
