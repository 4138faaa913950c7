// @ts-check
/** A file's problems and warnings, each with a way on. */

import { hasTranslation, list, t, term } from "../lib/i18n.js";
import { toggled } from "../lib/lists.js";
import { Button } from "../ui/controls.js";
import { html, useState } from "../vendor/htm-preact.js";
import { TakeBack } from "./earlier.js";
import { setRole, shownSheet, skippedRows } from "./upload.js";

/** @typedef {import("./upload.js").Props} Props */

/** These name a row, but passing over it would cure nothing. */
const NOT_OF_A_ROW = [
  "date_order",
  "no_year",
  "twin_column",
  "missing_column",
  "no_heading",
  "unused_column",
  "passed_over",
  "two_sheets",
  "new_year",
  "edited",
  "two_matches",
];

/** @param {Props} props */
export function Findings(props) {
  const { upload, reading, choose } = props;
  const skipped = skippedRows(upload);
  const restore = skipped.map(
    (row) =>
      html`<${Button} key=${row} onPress=${() => choose({ skip_rows: String(toggled(skipped, row)) })}>${t("import.restore", { row })}<//>`,
  );
  /** @type {(title: string, found: Api["Finding"][], kind: string) => unknown} */
  const group = (title, found, kind) =>
    found.length > 0 &&
    html`
      <div role=${kind ? "alert" : null}><h3 class=${kind}>${title}</h3></div>
      <ul class="lines findings">${found.map((each) => html`<li><${Sentence} found=${each} /><div class="row"><${WayOn} ...${props} found=${each} /></div></li>`)}</ul>
    `;
  const problems = [...reading.problems, ...upload.doubts];
  return html`
    ${group(t("import.problems", { count: problems.length }), problems, "error")}
    ${group(t("import.warnings"), reading.warnings, "")}
    ${skipped.length > 0 && html`<p class="hint">${t("import.skipped", { rows: list(skipped) })}</p><div class="row">${restore}</div>`}
  `;
}

/** @param {{ found: Api["Finding"] }} props */
export function Sentence({ found }) {
  const cell = [found.sheet, found.row && t("import.row", found), found.column].filter(Boolean).join(" · ");
  const value = found.code === "too_large" ? t(`import.limit.${found.value}`) : found.value;
  const message = hasTranslation(`sheet.${found.code}`) ? t(`sheet.${found.code}`, { value }) : found.detail;
  return html`<span>${cell && html`<b><bdi>${cell}</bdi></b>${": "}`}<bdi>${message}</bdi></span>`;
}

/** @param {Props & { found: Api["Finding"] }} props */
function WayOn({ found, ...props }) {
  const { upload, reading, change, choose } = props;
  const [isTakingBack, setTakingBack] = useState(false);
  const { code, row, sheet, value, column_number } = found;
  if (code === "no_headings" && shownSheet(props)?.columns.length)
    return html`<${Button} class="primary" onPress=${() => setRole(props)}>${t("import.confirm")}<//>`;
  if (code === "earlier_import")
    return html`
      <${Button} onPress=${() => setTakingBack(true)}>${t("import.take_that_back")}<//>
      <${Button} onPress=${() => choose({ edited: "add" })}>${t("import.anyway")}<//>
      ${isTakingBack && html`<${TakeBack} id=${value} close=${() => [setTakingBack(false), change({})]} />`}
    `;
  // Roles and rows are chosen for all the sheets at once, so one must be singled out first.
  const needsOneSheet = sheet && reading.sheets.filter(({ used }) => used).length > 1;
  if (!row || NOT_OF_A_ROW.includes(code) || (code === "sheets_differ" && !needsOneSheet)) return null;
  if (needsOneSheet && (code !== "columns_unclear" || sheet !== shownSheet(props).name))
    return html`<${Button} onPress=${() => choose({ sheet, columns: code === "sheets_differ" ? undefined : upload.choices.columns })}><bdi>${t("import.only_sheet", { sheet })}</bdi><//>`;
  if (code === "columns_unclear" && column_number) {
    const { role } = shownSheet(props).columns[column_number - 1];
    return [...new Set(["person", role, "ignore"])].map(
      (each) => html`<${Button} onPress=${() => setRole(props, column_number - 1, each)}>${term(each, "role")}<//>`,
    );
  }
  return html`<${Button} onPress=${() => choose({ skip_rows: String([...skippedRows(upload), row]) })}>${t("import.skip", { row })}<//>`;
}
