// @ts-check
/** The sign that says how many entries are waiting, and behind it the list of them and of those that were refused. */

import { inWords } from "../lib/describe-event.js";
import { explain } from "../lib/error-messages.js";
import { list, t } from "../lib/i18n.js";
import { connected } from "../lib/live.js";
import { nameOf, titleOf } from "../lib/names.js";
import { Signal, useSignal } from "../lib/signal.js";
import { copyOf } from "../recording/game-cache.js";
import { countEntries, gameOf, outbox } from "../recording/outbox.js";
import { discard, sendAgain, stalled } from "../recording/sync.js";
import { Key } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { html, useState } from "../vendor/htm-preact.js";

/** @typedef {import("../recording/outbox.js").Write} Write */

const WAITING_SHOWN = 20;

/** The refusals that the reader has looked at since the page loaded. */
const seen = new Signal(/** @type {unknown[]} */ ([]));

export function Sign() {
  const [isOpen, setOpen] = useState(false);
  const [writes, isConnected, stall, known] = [
    useSignal(outbox),
    useSignal(connected),
    useSignal(stalled),
    useSignal(seen),
  ];
  const [kept, waiting] = [writes.filter((write) => write.refused), writes.filter((write) => !write.refused)];
  const isFull = stall === "disk_full"; // which won't pass until someone acts
  const fresh =
    isFull && !known.includes(stall)
      ? { code: stall, detail: "", errors: undefined }
      : kept.find((write) => !known.includes(write.refused?.id))?.refused;
  const isOffline = !isConnected || Boolean(stall && !isFull);
  const counts = [
    kept.length > 0 && t("sign.kept", { count: countEntries(kept) }),
    waiting.length > 0 && t("sign.waiting", { count: countEntries(waiting) }),
  ].filter(Boolean);
  const text =
    [isOffline && !kept.length && t("sign.offline"), ...counts].filter(Boolean).join(" · ") || t("sign.saved");
  /** @param {boolean} open */
  function look(open) {
    seen.set([stall, ...kept.map((write) => write.refused?.id)]);
    setOpen(open);
  }
  return html`
    <${Key} class="sign ${kept.length || isFull ? "kept" : isOffline ? "offline" : ""}" press=${() => look(true)}>${text}<//>
    <span class="unseen" role="status">${isOffline && t("sign.offline")}</span>
    ${
      fresh &&
      !isOpen &&
      html`
        <div class="notices" role="alert">
          <p class="notice">${t("kept.notice", { reason: explain(fresh) })}<${Key} press=${() => look(true)}>${t("kept.look")}<//></p>
        </div>
      `
    }
    ${
      isOpen &&
      html`
        <${Dialog} title=${t("kept.title")} close=${() => look(false)}>
          <${Kept} maySend />
          ${(waiting.length > 0 || !kept.length) && html`<p>${t(waiting.length ? "kept.waiting" : "kept.nothing")}</p>`}
          <ol class="lines">${waiting.slice(-WAITING_SHOWN).map((write) => html`<li>${describe(write, writes)}</li>`)}</ol>
        <//>
      `
    }
  `;
}

/** Each refusal, with the writes that it stopped. Only a person discards them. @param {{ maySend?: boolean }} props */
export function Kept({ maySend }) {
  const writes = useSignal(outbox);
  const refusals = new Map(writes.flatMap(({ refused }) => (refused ? [[refused.id, refused]] : [])));
  return [...refusals].map(([id, refusal]) => {
    const group = writes.filter((write) => write.refused?.id === id);
    return html`<${Refusal} key=${id} refusal=${refusal} group=${group} maySend=${maySend} />`;
  });
}

/** @param {{ refusal: import("../recording/outbox.js").Refusal, group: Write[], maySend?: boolean }} props */
function Refusal({ refusal, group, maySend }) {
  const [doomed, setDoomed] = useState(/** @type {Write[] | null} */ (null));
  const game = copyOf(gameOf(group[0]) ?? "").value?.game;
  const lines = group.map((write) => {
    const words = describe(write, group);
    const label = t("kept.discard_one", { words });
    return html`
      <li key=${write.slot} class=${doomed?.includes(write) ? "doomed" : ""}>
        <span>${words}</span>
        ${group.length > 1 && html`<${Key} class="quiet" aria-label=${label} press=${() => setDoomed([write])}>✕<//>`}
      </li>
    `;
  });
  const actions = doomed
    ? html`
        <${Key} press=${() => setDoomed(null)}>${t("cancel")}<//>
        <${Key} class="danger" press=${() => [discard(doomed), setDoomed(null)]}>${t("kept.really", { count: countEntries(doomed) })}<//>
      `
    : html`
        <${Key} class="danger" press=${() => setDoomed(group)}>${t("kept.discard")}<//>
        <${Key} class="primary" why=${!maySend && t("kept.pair_first")} press=${() => sendAgain(group)}>${t("kept.send")}<//>
      `;
  return html`
    <section class="stack kept">
      <p class="refused">${game && `${titleOf(game)}: `}${explain(refusal)}</p>
      <ol class="lines">${lines}</ol>
      <div class="row fill pinned">${actions}</div>
    </section>
  `;
}

/** @type {(write: Write, others: Write[]) => string} */
function describe(write, others) {
  const { path, body } = write;
  if (path === "/players") return t("said.new_player", { name: nameOf(body.id) });
  if (path === "/games")
    return `${t("new_game")}: ${titleOf(body)} · ${list(body.players.map((/** @type {string} */ id) => nameOf(id)))}`;
  const copy = copyOf(gameOf(write) ?? "").value;
  const earlier = [
    ...others.flatMap((each) => each.body.events ?? []),
    ...(copy?.past.map(({ entry }) => entry) ?? []),
  ];
  return list(body.events.map((/** @type {object} */ event) => inWords(event, copy?.game, earlier)));
}
