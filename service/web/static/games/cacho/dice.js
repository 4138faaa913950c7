// @ts-check

import { t } from "../../lib/i18n.js";
import { Button } from "../../ui/controls.js";
import { html, useLayoutEffect, useRef } from "../../vendor/htm-preact.js";

const FACES = [1, 2, 3, 4, 5, 6];

// Each face's pips, as cells of a three by three grid.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {{ face?: number }} props */
export function Die({ face }) {
  const pips = PIPS[face ?? 0].map(
    (pip) => html`<circle cx=${26 + (pip % 3) * 24} cy=${26 + Math.floor(pip / 3) * 24} r="9" />`,
  );
  return html`
    <svg class="die ${face ? "" : "blank"}" viewBox="0 0 100 100" role="img" aria-label=${face ?? "?"}>
      <rect x="2" y="2" width="96" height="96" rx="20" />
      ${pips}
    </svg>
  `;
}

/**
 * Shows the six faces to tap. Typing 1 to 6 does the same.
 * @param {{ onPress: (face: number) => void, disabledReason?: string | false }} props
 */
export function Keypad({ onPress, disabledReason }) {
  const keypad = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      if (!isPlain || document.querySelector("dialog[open]")) return;
      keypad.current?.querySelectorAll("button")[FACES.indexOf(Number(event.key))]?.click();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return html`
    <div class="faces" role="group" aria-label=${t("cacho.keypad")} ref=${keypad}>
      ${FACES.map((face) => html`<${Button} class="bare" repeatable disabledReason=${disabledReason} onPress=${() => onPress(face)}><${Die} face=${face} /><//>`)}
    </div>
  `;
}
