import { html, useLayoutEffect } from "../../vendor/htm-preact.js";
import { t } from "../../lib/i18n.js";

export const FACES = [1, 2, 3, 4, 5, 6];

// Places on a three by three grid.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face }) {
  return html`
    <svg class="die ${face ? "" : "blank"}" viewBox="0 0 100 100" role="img" aria-label=${face ?? "?"}>
      <rect x="2" y="2" width="96" height="96" rx="20" />
      ${PIPS[face ?? 0].map(
        (pip) => html`
          <circle cx=${26 + (pip % 3) * 24} cy=${26 + Math.floor(pip / 3) * 24} r="9" />
        `,
      )}
    </svg>
  `;
}

/** The six faces to tap. The keys 1 to 6 do the same. */
export function Keypad({ press }) {
  useLayoutEffect(() => {
    const onKey = (event) => {
      const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      if (plain && FACES.includes(Number(event.key)) && !document.querySelector("dialog[open]"))
        press(Number(event.key));
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return html`
    <div class="faces" role="group" aria-label=${t("cacho.keypad")}>
      ${FACES.map(
        (face) => html`
          <button class="bare" onClick=${() => press(face)}><${Die} face=${face} /></button>
        `,
      )}
    </div>
  `;
}
