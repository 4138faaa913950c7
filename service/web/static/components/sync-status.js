// @ts-check
/** The button that says whether everything is saved, and its dialog of waiting and refused writes. */

import { describeEvent } from "../lib/describe-event.js";
import { errorMessage } from "../lib/error-messages.js";
import { list, t } from "../lib/i18n.js";
import { connected } from "../lib/live.js";
import { nameOf, titleOf } from "../lib/names.js";
import { Signal, useSignal } from "../lib/signal.js";
import { cachedGame } from "../recording/game-cache.js";
import { countEntries, gameOf, isTap, outbox } from "../recording/outbox.js";
import { discard, sendAgain, syncError } from "../recording/sync.js";
import { Button } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { html, useState } from "../vendor/htm-preact.js";

/** @typedef {import("../recording/outbox.js").Write} Write */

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
          <ol class="lines">${waiting.slice(-WAITING_SHOWN).map((write) => html`<li>${describe(write, writes)}</li>`)}</ol>
        <//>
      `
    }
  `;
}

/**
 * Lists each refusal with the writes that it stopped. Only the user can discard them.
 * @param {{ maySend?: boolean }} props
 */
export function RefusedWrites({ maySend }) {
  const writes = useSignal(outbox);
  const refusals = new Map(writes.flatMap(({ refused }) => (refused ? [[refused.id, refused]] : [])));
  return [...refusals].map(([id, refusal]) => {
    const group = writes.filter((write) => write.refused?.id === id);
    return html`<${RefusedGroup} key=${id} refusal=${refusal} group=${group} maySend=${maySend} />`;
  });
}

/** @param {{ refusal: import("../recording/outbox.js").Refusal, group: Write[], maySend?: boolean }} props */
function RefusedGroup({ refusal, group, maySend }) {
  const [discarding, setDiscarding] = useState(/** @type {Write[] | null} */ (null));
  const game = cachedGame(gameOf(group[0]) ?? "").value?.game;
  const lines = group.map((write) => {
    const description = describe(write, group);
    const label = t("outbox.discard_one", { description });
    return html`
      <li key=${write.slot} class=${discarding?.includes(write) ? "discarding" : ""}>
        <span>${description}</span>
        ${group.length > 1 && html`<${Button} class="quiet" aria-label=${label} onPress=${() => setDiscarding([write])}>✕<//>`}
      </li>
    `;
  });
  const actions = discarding
    ? html`
        <${Button} onPress=${() => setDiscarding(null)}>${t("cancel")}<//>
        <${Button} class="danger" onPress=${() => [discard(discarding), setDiscarding(null)]}>${t("outbox.really", { count: countEntries(discarding) })}<//>
      `
    : html`
        <${Button} class="danger" onPress=${() => setDiscarding(group)}>${t("outbox.discard")}<//>
        <${Button} class="primary" disabledReason=${!maySend && t("outbox.pair_first")} onPress=${() => sendAgain(group)}>${t("outbox.send")}<//>
      `;
  return html`
    <section class="stack refused-writes">
      <p class="error">${game && `${titleOf(game)}: `}${errorMessage(refusal)}</p>
      <ol class="lines">${lines}</ol>
      <div class="row fill pinned">${actions}</div>
    </section>
  `;
}

/** @type {(write: Write, others: Write[]) => string} */
function describe(write, others) {
  const { path, body } = write;
  if (path === "/players") return t("event.new_player", { name: nameOf(body.id) });
  if (path === "/games") return `${t("new_game")}: ${titleOf(body)} · ${list(body.players.map((id) => nameOf(id)))}`;
  const cached = cachedGame(gameOf(write) ?? "").value;
  const earlier = [
    ...others.flatMap((each) => (isTap(each) ? each.body.events : [])),
    ...(cached?.past.map(({ entry }) => entry) ?? []),
  ];
  return list(body.events.map((event) => describeEvent(event, cached?.game, earlier)));
}
