// @ts-check
/** Lists each refusal with the writes that it stopped. Only the user can discard them, or send them again. */

import { describeEvent } from "../lib/describe-event.js";
import { errorMessage } from "../lib/error-messages.js";
import { list, t } from "../lib/i18n.js";
import { nameOf, titleOf } from "../lib/names.js";
import { useSignal } from "../lib/signal.js";
import { cachedGame } from "../recording/game-cache.js";
import { useGameStore } from "../recording/game-store.js";
import { countEntries, gameOf, isTap, outbox } from "../recording/outbox.js";
import { discard, sendAgain } from "../recording/sync.js";
import { Button } from "../ui/controls.js";
import { Loading } from "../ui/notices.js";
import { html, useState } from "../vendor/htm-preact.js";
import { InBoth, SendButtons, useConflict, Versions } from "./conflict.js";

/**
 * @typedef {import("../recording/outbox.js").Write} Write
 * @typedef {import("./conflict.js").RefusedTap} RefusedTap
 */

/** @param {{ maySend?: boolean }} props */
export function RefusedWrites({ maySend }) {
  const writes = useSignal(outbox);
  const refusals = new Map(writes.flatMap(({ refused }) => (refused ? [[refused.id, refused]] : [])));
  return [...refusals].map(([id, refusal]) => {
    const group = writes.filter((write) => write.refused?.id === id);
    const game = cachedGame(gameOf(group[0]) ?? "").value?.game;
    const isOfOneGame = maySend && group.every(isTap) && refusal.code !== "unauthorized";
    const send = html`<${Button} class="primary" disabledReason=${!maySend && t("outbox.pair_first")} onPress=${() => sendAgain(group)}>${t("conflict.send.again")}<//>`;
    return html`
      <section class="stack refused-writes" key=${id}>
        <p class="error">${game && `${titleOf(game)}: `}${errorMessage(refusal)}</p>
        ${isOfOneGame ? html`<${RefusedTaps} writes=${group} />` : html`<${Decision} writes=${group}>${send}<//>`}
      </section>
    `;
  });
}

/** @param {{ writes: RefusedTap[] }} props */
function RefusedTaps({ writes }) {
  const { store, problem } = useGameStore(gameOf(writes[0]) ?? "");
  return store
    ? html`<${Compared} store=${store} writes=${writes} />`
    : html`<${NotCompared} writes=${writes} problem=${problem} />`;
}

/** @param {{ store: import("../recording/game-store.js").GameStore, writes: RefusedTap[] }} props */
function Compared({ store, writes }) {
  const { value: conflict, problem } = useConflict(store.game, writes);
  if (!conflict) return html`<${NotCompared} writes=${writes} problem=${problem} />`;
  return html`
    <${Decision} writes=${writes} game=${store.game} conflict=${conflict}>
      <${SendButtons} store=${store} writes=${writes} conflict=${conflict} />
    <//>
  `;
}

/** @param {{ writes: Write[], problem?: import("../lib/api.js").Problem }} props */
const NotCompared = ({ writes, problem }) =>
  problem
    ? html`<p class="warning">${problem.isRetryable ? t("conflict.offline") : errorMessage(problem)}</p><${Decision} writes=${writes} />`
    : html`<${Loading} />`;

/**
 * Lists the writes, each of which can be struck out, above the button that discards them all and its children.
 * @param {{ writes: Write[], game?: Game, conflict?: import("./conflict.js").Conflict, children?: unknown }} props
 */
function Decision({ writes, game, conflict, children }) {
  const [discarding, setDiscarding] = useState(/** @type {Write[] | null} */ (null));
  const isStored = (/** @type {Write} */ write) =>
    isTap(write) && write.body.events.every(({ id }) => conflict?.common.has(id));
  const lines = writes.map((write) => {
    const description = describeWrite(write, writes);
    const strike = html`<${Button} class="quiet" aria-label=${t("outbox.discard_one", { description })} onPress=${() => setDiscarding([write])}>✕<//>`;
    return html`
      <li key=${write.slot} class=${discarding?.includes(write) ? "discarding" : ""}>
        <span>${description}</span>
        ${isStored(write) ? html`<${InBoth} />` : writes.length > 1 && strike}
      </li>
    `;
  });
  const mine = html`<ol class="lines mine">${lines}</ol>`;
  const losesNothing = conflict?.onlyMine.length === 0;
  const actions = discarding
    ? html`
        <${Button} onPress=${() => setDiscarding(null)}>${t("cancel")}<//>
        <${Button} class="danger" onPress=${() => [discard(discarding), setDiscarding(null)]}>${t("outbox.really", { count: countEntries(discarding.filter((write) => !isStored(write))) })}<//>
      `
    : html`
        <${Button} class=${losesNothing ? "primary" : ""} onPress=${() => (losesNothing ? discard(writes) : setDiscarding(writes))}>${t(conflict?.theirs.length ? "conflict.keep_theirs" : "outbox.discard")}<//>
        ${children}
      `;
  return html`
    ${conflict ? html`<${Versions} game=${game} conflict=${conflict}>${mine}<//>` : mine}
    <div class="row fill pinned">${actions}</div>
  `;
}

/** @type {(write: Write, others: Write[]) => string} */
export function describeWrite(write, others) {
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
