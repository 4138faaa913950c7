// @ts-check

import { number, t, term } from "../../lib/i18n.js";
import { Button } from "../../ui/controls.js";
import { html } from "../../vendor/htm-preact.js";

/**
 * @typedef {Api["CachoChoice"]["box"]} Box
 * @typedef {(box: Box) => { points?: number, disabledReason: string | false, onPress: () => void }} ButtonFor Gives the props of an open box's button.
 */

const LONG_HEADING = 32;

/** The paper sheet, row by row: a # with the grandes underneath. @type {Box[]} */
const LAYOUT = ["ones", "escalera", "fours", "twos", "full", "fives", "threes", "poker", "sixes", "grande", "grande_2"];

/**
 * @param {{ sheet: Api["CachoSheet"], heading: string, buttonFor?: ButtonFor, correct?: (name: string) => void, active?: boolean }} props
 */
export function Sheet({ sheet, heading, buttonFor, correct, active }) {
  /** @param {Box} box */
  function content(box) {
    const [filled, label] = [sheet.boxes[box], html`<small>${term(box)}</small>${" "}`];
    if (filled) {
      const written = html`${label}<${Written} box=${box} ...${filled} />`;
      if (!correct) return html`<div>${written}</div>`;
      return html`<${Button} class="filled" onPress=${() => correct(`${sheet.player} ${box}`)}>${written}<//>`;
    }
    if (!buttonFor) return html`<div>${label}</div>`;
    const { points, ...button } = buttonFor(box);
    const shown = html`<span aria-hidden=${String(points === undefined)}>${button.disabledReason ? "" : (points ?? "+")}</span>`;
    return html`<${Button} class=${points ? "scores" : ""} ...${button}>${label}${shown}<//>`;
  }

  return html`
    <section class="sheet ${active ? "active" : ""} ${sheet.left ? "left" : ""}" aria-label=${heading}>
      <h2 class=${heading.length > LONG_HEADING ? "long" : ""} aria-live=${buttonFor && "polite"}>
        <bdi>${heading}</bdi>
        ${sheet.left && html`<small>${t("left")}</small>`}
        <b>${number(sheet.total)}</b>
      </h2>
      <div class="boxes">
        ${LAYOUT.filter((box) => box in sheet.boxes).map((box) => html`<div class="box">${content(box)}</div>`)}
      </div>
    </section>
  `;
}

/**
 * Shows a filled box much as on paper: × for a zero, ○ for a combination, ◎ de mano, ★ for a grande, whose $ would read as money.
 * @param {Api["CachoFilled"] & { box: Box }} props
 */
function Written({ box, points, de_mano }) {
  const circle = ["escalera", "full", "poker"].includes(box) && (de_mano ? "◎" : "○");
  const mark = points ? circle || (box.startsWith("grande") && "★") : "×";
  return html`
    <span class="written">
      ${mark && html`<span aria-hidden="true">${mark}</span>`}
      <span class=${points ? mark && "beside" : "visually-hidden"}>${points}</span>
      ${de_mano && html`<span class="visually-hidden">${term("de_mano_mark")}</span>`}
    </span>
  `;
}
