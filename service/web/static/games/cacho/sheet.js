import { html } from "../../vendor/htm-preact.js";
import { t, term } from "../../lib/i18n.js";

// The paper sheet, row by row: a # with the grandes underneath.
const LAYOUT = ["ones", "escalera", "fours", "twos", "full", "fives", "threes", "poker", "sixes", "grande", "grande_2"];
const CIRCLED = ["escalera", "full", "poker"];

function markOf(box, { points, de_mano }) {
  if (!points) return "×";
  if (box.startsWith("grande")) return "$";
  return CIRCLED.includes(box) ? (de_mano ? "◎" : "○") : null;
}

/** `choices` maps each box that can be tapped to the points that it would take, or to null if they will be asked. */
export function Sheet({ sheet, name, choices, choose, active }) {
  return html`
    <section class="sheet ${active ? "active" : ""} ${sheet.left ? "left" : ""}" aria-label=${name}>
      <h3>
        <bdi>${name}</bdi>
        ${
          sheet.left &&
          html`
            <small>${t("left")}</small>
          `
        }
        <b>${sheet.total}</b>
      </h3>
      <div class="boxes">
        ${LAYOUT.filter((box) => box in sheet.boxes).map(
          (box) => html`
            <div class="box ${box}">
              <${Box} box=${box} filled=${sheet.boxes[box]} choices=${choices} choose=${choose} />
            </div>
          `,
        )}
      </div>
    </section>
  `;
}

function Box({ box, filled, choices, choose }) {
  const label = html`
    <small>${term(box)}</small>
  `;
  if (filled) {
    const mark = markOf(box, filled);
    return html`
      <div>
        ${label}
        <span class="written">
          ${
            mark &&
            html`
              <span aria-hidden="true">${mark}</span>
            `
          }
          <span class=${filled.points ? mark && "beside" : "unseen"}>${filled.points}</span>
          ${
            filled.de_mano &&
            html`
              <span class="unseen">${term("de_mano_mark")}</span>
            `
          }
        </span>
      </div>
    `;
  }
  if (!choices?.has(box))
    return html`
      <div>${label}</div>
    `;
  const points = choices.get(box);
  return html`
    <button class=${points ? "scores" : ""} onClick=${() => choose(box)}>
      ${label}${" "}
      <span>
        ${
          points ??
          html`
            <span aria-hidden="true">+</span>
          `
        }
      </span>
    </button>
  `;
}
