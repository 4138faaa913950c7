// @ts-check

import { number, t } from "../lib/i18n.js";
import { Button } from "../ui/controls.js";
import { html, useLayoutEffect } from "../vendor/htm-preact.js";

/**
 * Moves through `count` steps, of which `done` have been taken: by buttons, a slider, the arrow keys, Home and End.
 * @param {{ count: number, done: number, go: (done: number) => void, children?: unknown }} props
 */
export function Stepper({ count, done, go, children }) {
  const goTo = (/** @type {number} */ wanted) => go(Math.max(0, Math.min(wanted, count)));
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const wanted = { ArrowLeft: done - 1, ArrowRight: done + 1, Home: 0, End: count }[event.key];
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.shiftKey);
      if (wanted === undefined || !isPlain || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      goTo(wanted);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [count, done]);
  const position = t("replay.position", { done: number(done), count: number(count) });
  const slide = (/** @type {{ target: HTMLInputElement }} */ { target }) => goTo(target.valueAsNumber);
  return html`
    <div class="stepper">
      <${Button} aria-label=${t("replay.to_start")} disabledReason=${!done && t("replay.at_start")} onPress=${() => goTo(0)}>«<//>
      <${Button} repeatable aria-label=${t("replay.back")} disabledReason=${!done && t("replay.at_start")} onPress=${() => goTo(done - 1)}>‹<//>
      <input type="range" min="0" max=${count} value=${done} aria-label=${t("replay.step")} aria-valuetext=${position} onInput=${slide} />
      <${Button} repeatable class="primary" aria-label=${t("replay.forward")} disabledReason=${done === count && t("replay.at_end")} onPress=${() => goTo(done + 1)}>›<//>
    </div>
    <div class="heading"><span class="hint position">${position}</span>${children}</div>
  `;
}
