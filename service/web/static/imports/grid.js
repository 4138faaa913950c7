// @ts-check
/** A file's first rows under the roles that they were read by, and every way of reading them otherwise. */

import { GAMES } from "../games/index.js";
import { presetNames } from "../lib/club.js";
import { list, t, term } from "../lib/i18n.js";
import { Field, NumberField, Select } from "../ui/controls.js";
import { html, useState } from "../vendor/htm-preact.js";
import { setRole, shownSheet, skippedRows } from "./upload.js";

/** @typedef {import("./upload.js").Props} Props */

const ROLES = ["date", "time", "game", "table", "game_type", "player", "score", "rank", "person", "ignore"];
const RARE_ROLES = ["surname", "player_id", "members", "guest"];
const ENCODINGS = ["utf-8", "cp1252", "cp932", "mac_roman"];

/** @type {(column: number) => string} */
const letters = (column) =>
  (column >= 26 ? letters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));

/** @param {Props} props */
export function Grid(props) {
  const { upload, reading, change } = props;
  const sheet = shownSheet(props);
  if (!sheet?.columns.length) return null;
  const said = upload.choices.columns ? upload.choices.columns.split(",") : [];
  const faults = [...reading.problems, ...upload.doubts].filter((each) => !each.sheet || each.sheet === sheet.name);
  const options = [...ROLES, ...RARE_ROLES].map((role) => [role, term(role, "role")]);
  const roles = sheet.columns.map(
    ({ role }, index) => html`
      <td><${Select} label=${t("import.column", { letter: letters(index) })} options=${options} value=${said[index] ?? role} set=${(/** @type {string} */ chosen) => setRole(props, index, chosen)} /></td>
    `,
  );
  const rows = sheet.rows.map((cells, index) => {
    const row = index + 1;
    const isOut = row < sheet.header_row || skippedRows(upload).includes(row);
    const shown = cells.map((cell, column) => {
      const isWrong = faults.some((each) => each.row === row && (each.column_number ?? column + 1) === column + 1);
      return html`<td class=${isWrong ? "wrong" : sheet.columns[column].role === "ignore" ? "unused" : ""}><bdi>${cell}</bdi></td>`;
    });
    return html`<tr class=${row === sheet.header_row ? "headings" : isOut ? "unused" : ""}><th scope="row">${row}</th>${shown}</tr>`;
  });
  /** The roles are guessed again, since they belong to other headings. @param {import("./upload.js").Choices} choices */
  const relocate = (choices) => change({ choices: { ...upload.choices, columns: undefined, ...choices }, doubts: [] });
  const sheets = [[undefined, t("import.every_sheet")], ...reading.sheets.map(({ name }) => [name, name])];
  const headings = [
    [0, t("import.no_headings")],
    ...sheet.rows.map((_, index) => [index + 1, t("import.row", { row: index + 1 })]),
  ];
  const used = reading.sheets.filter((each) => each.used).map(({ name }) => name);
  // A phone shows two columns at a time, and the service doesn't warn of one that it was told to ignore.
  const ignored = sheet.columns.flatMap(({ heading, role }, index) =>
    role === "ignore" ? heading || letters(index) : [],
  );
  return html`
    <div class="options">
      ${reading.sheets.length > 1 && html`<${Select} label=${t("import.sheet")} options=${sheets} value=${upload.choices.sheet} set=${(/** @type {string} */ name) => relocate({ sheet: name, header_row: undefined, skip_rows: undefined })} />`}
      <${Select} label=${t("import.header_row")} options=${headings} value=${upload.choices.header_row ?? sheet.header_row} set=${(/** @type {number} */ header_row) => relocate({ header_row })} />
    </div>
    ${used.length > 1 && html`<p class="hint">${t("import.sheets_read", { sheets: used.join(", ") })}</p>`}
    <div class="sheet-grid" role="group" tabindex="0" aria-label=${t("import.grid")}>
      <table><tbody><tr class="roles"><td></td>${roles}</tr>${rows}</tbody></table>
    </div>
    ${upload.isRemembered && html`<p><bdi>${t("import.ignored", { columns: list(ignored) || "—" })}</bdi></p>`}
  `;
}

/** Shows the choices that this file needs, and folds the others away. @param {Props} props */
export function Options({ upload: { choices }, reading, choose }) {
  const [startsOpen] = useState(Boolean(choices.preset || choices.zero)); // an earlier file's choice must be seen
  /** @type {(name: "game_type" | "preset" | "date_order" | "encoding" | "scale" | "zero", usual: string, values: [unknown, string][]) => unknown} */
  const select = (name, usual, values) => html`
    <${Select} key=${name} label=${term(name, "import")} options=${[[undefined, usual], ...values]} value=${choices[name]} set=${(/** @type {string} */ chosen) => choose({ [name]: chosen })} />
  `;
  /** @type {(values: string[]) => [string, string][]} */
  const termed = (values) => values.map((each) => [each, term(each)]);
  /** @type {Record<string, unknown>} */
  const asked = {
    date_order: select("date_order", "…", termed(["dmy", "mdy", "ymd"])),
    year: html`<${Year} key="year" value=${choices.year} set=${(/** @type {number} */ year) => choose({ year })} />`,
    night: html`<${Field} key="night" label=${t("import.night")} type="date" value=${choices.night} set=${(/** @type {string} */ night) => (!night || night >= "1900") && choose({ night })} />`,
    scale: select(
      "scale",
      "…",
      [10, 100].map((times) => [times, t("import.times", { times })]),
    ),
  };
  const needed = Object.keys(asked).filter((name) => reading.asks.includes(name) || Reflect.get(choices, name));
  const isText = reading.encoding || choices.encoding || !reading.sheets.length;
  const guessed =
    reading.encoding && !choices.encoding ? t("import.guessed", { encoding: reading.encoding }) : t("import.by_itself");
  const hasPeople = reading.sheets.some(({ columns }) => columns.some(({ role }) => role === "person"));
  return html`
    <div class="options">
      ${needed.map((name) => asked[name])}
      ${select("game_type", term("cacho"), termed(Object.keys(GAMES).slice(1)))}
      ${isText && select("encoding", guessed, termed(ENCODINGS))}
    </div>
    <details open=${startsOpen}>
      <summary>${t("import.choices")}</summary>
      <div class="options">
        ${select("preset", t("rules.club"), termed(presetNames()))}
        ${hasPeople && select("zero", t("import.zero_score"), [["absent", t("import.zero_absent")]])}
        ${!needed.includes("date_order") && select("date_order", t("import.by_itself"), termed(["dmy", "mdy", "ymd"]))}
      </div>
    </details>
  `;
}

/** Asks for a year, and passes it on only once it is whole. @param {{ value?: number, set: (year?: number) => void }} props */
function Year({ value, set }) {
  const [typed, setTyped] = useState(value);
  /** @param {number} [year] */
  function type(year) {
    const whole = year && year > 1900 && year < 9000 ? year : undefined;
    setTyped(year);
    if (whole !== value) set(whole);
  }
  return html`<${NumberField} label=${t("import.year")} min="0" maxlength="4" value=${typed} set=${type} />`;
}
