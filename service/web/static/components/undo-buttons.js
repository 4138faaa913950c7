// @ts-check

import { describeTap } from "../lib/describe-event.js";
import { t } from "../lib/i18n.js";
import { keyName } from "../lib/names.js";
import { lastTap, lastUndone, redo, undo } from "../recording/taps.js";
import { Button } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { showHint } from "../ui/notices.js";
import { html, useState } from "../vendor/htm-preact.js";

/** @typedef {import("../recording/taps.js").Tap} Tap */

/** An undo that needs the service takes a moment, and the next must wait to see what it leaves. */
let queue = Promise.resolve();

/** @param {() => Promise<void> | void} step */
function inTurn(step) {
  queue = queue.then(step, step);
  return queue;
}

/** @param {{ icon: string, label: string }} props */
export const Tool = ({ icon, label, ...rest }) =>
  html`<${Button} class="tool" ...${rest}><span aria-hidden="true">${icon}</span>${label}<//>`;

/** Shows Undo and Redo. Undo asks before it takes an entry that another device made. @param {{ game: Game }} props */
export function UndoButtons({ game }) {
  const [asked, ask] = useState(/** @type {Tap | null} */ (null));
  const describe = (/** @type {Tap} */ tap) => tap.said ?? describeTap(tap.events, game);

  /** @type {(name: "undo" | "redo", tap?: Tap | null) => Promise<void>} */
  async function act(name, tap) {
    if (!tap) return;
    try {
      await { undo, redo }[name](game.id, tap);
      showHint(t(`${name}.did`, { what: describe(tap) }));
    } catch (/** @type {any} */ problem) {
      if (!problem.isRetryable) throw problem;
      showHint(t("undo.offline"));
    }
  }

  function undoOrAsk() {
    const tap = lastTap(game.id);
    return tap?.elsewhere ? ask(tap) : act("undo", tap);
  }

  /** @param {Tap} first The tap as it was known when Undo was tapped. Its details may arrive later. */
  function question(first) {
    const latest = lastTap(game.id);
    const isStale = latest?.events[0]?.id !== first.events[0].id;
    const tap = isStale || !latest ? first : latest;
    const device = tap.elsewhere?.name && keyName(tap.elsewhere.name);
    function confirm() {
      ask(null);
      return inTurn(() => act("undo", tap));
    }
    return html`
      <${Dialog} title=${t("undo.theirs")} close=${() => ask(null)}>
        <p class="whose-entry">${t(device ? "undo.recorded_by" : "undo.recorded_elsewhere", { device, what: describe(tap) })}</p>
        <div class="row fill">
          <${Button} onPress=${() => ask(null)}>${t("cancel")}<//>
          <${Button} class="primary" disabledReason=${isStale && t("refused.not_latest")} onPress=${confirm}>${t("undo.confirm")}<//>
        </div>
      <//>
    `;
  }

  return html`
    <${Tool} repeatable icon="↶" label=${t("undo")} disabledReason=${!lastTap(game.id) && t("undo.nothing")} onPress=${() => inTurn(undoOrAsk)} />
    <${Tool} repeatable icon="↷" label=${t("redo")} disabledReason=${!lastUndone(game.id) && t("redo.nothing")} onPress=${() => inTurn(() => act("redo", lastUndone(game.id)))} />
    ${asked && question(asked)}
  `;
}
