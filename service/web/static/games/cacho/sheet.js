// @ts-check

import { number, t, term } from "../../lib/i18n.js";
import { Key } from "../../ui/controls.js";
import { html } from "../../vendor/htm-preact.js";

/**
 * @typedef {Api["CachoChoice"]["box"]} Box
 * @typedef {(box: Box) => { points?: number, why: string | false, press: () => void }} KeyOf What an open box does.
 */

/** The paper sheet, row by row: a # with the grandes underneath. @type {Box[]} */
const LAYOUT = ["ones", "escalera", "fours", "twos", "full", "fives", "threes", "poker", "sixes", "grande", "grande_2"];

/**
 * @param {{ sheet: Api["CachoSheet"], heading: string, keyOf?: KeyOf, correct: (name: string) => void, active?: boolean }} props
 */
export function Sheet({ sheet, heading, keyOf, correct, active }) {
  /** @param {Box} box */
  function content(box) {
    const [filled, label] = [sheet.boxes[box], html`<small>${term(box)}</small>${" "}`];
    if (filled) {
      const press = () => correct(`${sheet.player} ${box}`);
      return html`<${Key} class="filled" press=${press}>${label}<${Written} box=${box} ...${filled} /><//>`;
    }
    if (!keyOf) return html`<div>${label}</div>`;
    const { points, ...key } = keyOf(box);
    const shown = html`<span aria-hidden=${String(points === undefined)}>${key.why ? "" : (points ?? "+")}</span>`;
    return html`<${Key} class=${points ? "scores" : ""} ...${key}>${label}${shown}<//>`;
  }

  return html`
    <section class="sheet ${active ? "active" : ""} ${sheet.left ? "left" : ""}" aria-label=${heading}>
      <h2 aria-live=${keyOf && "polite"}>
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

/** As on paper: × for a zero, ○ for a combination, ◎ de mano, $ for a grande. @param {Api["CachoFilled"] & { box: Box }} props */
function Written({ box, points, de_mano }) {
  const circle = ["escalera", "full", "poker"].includes(box) && (de_mano ? "◎" : "○");
  const mark = points ? circle || (box.startsWith("grande") && "$") : "×";
  return html`
    <span class="written">
      ${mark && html`<span aria-hidden="true">${mark}</span>`}
      <span class=${points ? mark && "beside" : "unseen"}>${points}</span>
      ${de_mano && html`<span class="unseen">${term("de_mano_mark")}</span>`}
    </span>
  `;
}
