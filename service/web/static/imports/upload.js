// @ts-check
/** A file with all that has been said about it. Its preview is the same request as its import, with `dry_run`. */

import { newId, request } from "../lib/api.js";
import { playedGames } from "../lib/club.js";
import { storedSignal } from "../lib/storage.js";

/**
 * @typedef {Omit<Query<"POST", "/imports">, "id" | "dry_run" | "file_name">} Choices
 * @typedef {object} Upload
 * @property {File} file
 * @property {string} id
 * @property {Choices} choices
 * @property {Record<string, string>} names
 * @property {Api["Finding"][]} doubts The columns that the service asked about, and that nobody has answered for.
 * @property {string} [headings] Its headings as they were guessed, by which its choices are remembered.
 * @property {boolean} [isRemembered] Its choices came from an earlier file.
 *
 * @typedef {Pick<Api["Import"], "problems" | "warnings" | "sheets" | "names" | "encoding" | "asks"> & { outcome?: Api["Import"] }} Reading
 * @typedef {{ upload: Upload, reading: Reading, change: (changes: Partial<Upload>) => void, choose: (choices: Choices) => void }} Props
 */

export const TIMEOUT_MS = 600_000;
export const MAX_BYTES = 20 * 2 ** 20;
const MOST_REMEMBERED = 20;

/** By a file's headings, oldest first. @type {import("../lib/signal.js").Signal<[string, Pick<Upload, "choices" | "names">][] | null>} */
const remembered = storedSignal("import choices");

/** The service takes a file's games for Cacho unless it is told. @type {() => Choices} */
export const firstChoices = () => (playedGames().includes("cacho") ? {} : { game_type: playedGames()[0] });

/** @type {(upload: Upload, dry_run?: boolean) => Promise<Api["Import"]>} */
export function send({ file, id, choices, names }, dry_run) {
  const form = new FormData();
  form.set("file", file);
  form.set("names", JSON.stringify(names));
  // As text, since a 0 would be left out of the query.
  const header_row = /** @type {any} */ (choices.header_row?.toString());
  return request("POST", "/imports", form, { query: { ...choices, header_row, id, dry_run }, timeout: TIMEOUT_MS });
}

/** Returns how the service reads a file, whether or not it has problems. @type {(upload: Upload) => Promise<Reading>} */
export async function preview(upload) {
  try {
    const outcome = await send(upload, true);
    return { ...outcome, outcome };
  } catch (/** @type {any} */ problem) {
    if (problem.code !== "bad_file") throw problem;
    return { warnings: [], sheets: [], names: [], encoding: null, asks: [], ...problem.rest };
  }
}

/**
 * Reads a new file unaided, and gives it the choices of the one before it, or else of the last with the same headings.
 * @type {(file: File, before: Upload | null) => Promise<[Upload, Reading?]>} The reading is left out if it is outdated.
 */
export async function begin(file, before) {
  const fresh = { file, id: newId(), choices: firstChoices(), names: {}, doubts: [] };
  const reading = await preview(fresh);
  const [sheet] = reading.sheets.filter(({ used }) => used);
  const headings = JSON.stringify(sheet?.columns.map(({ heading, role }) => heading || role) ?? []);
  const isAlike = before?.headings === headings;
  const isSame = isAlike && before.file.name === file.name;
  const known = isAlike ? before : remembered.value?.find(([key]) => key === headings)?.[1];
  if (!known) return [{ ...fresh, headings }, reading];
  const sheetToo = reading.sheets.some(({ name }) => name === known.choices.sheet);
  const choices = { ...(isSame ? known.choices : lasting(known.choices)), ...(!sheetToo && { sheet: undefined }) };
  return [{ ...fresh, ...known, file, id: fresh.id, headings, choices, isRemembered: hasAny(choices, known.names) }];
}

/** Leaves out the choices that are about one file's own dates and rows. @type {(choices: Choices) => Choices} */
const lasting = ({ night, year, skip_rows, edited, ...choices }) => choices;

/** @type {(choices: Choices, names: Upload["names"]) => boolean} */
const hasAny = (choices, names) => Object.values({ ...choices, ...names }).some((value) => value !== undefined);

/** @param {Upload} upload */
export function remember({ headings = "", choices: all, names }) {
  const choices = lasting(all);
  const others = (remembered.value ?? []).filter(([key]) => key !== headings).slice(1 - MOST_REMEMBERED);
  remembered.set(hasAny(choices, names) ? [...others, [headings, { choices, names }]] : others);
}

/** @param {Upload} upload */
export const skippedRows = ({ choices }) => (choices.skip_rows || "").split(",").filter(Boolean).map(Number);

/** Returns the sheet that is on show. @param {Props} props */
export const shownSheet = ({ reading: { sheets } }) => sheets.find(({ used }) => used) ?? sheets[0];

/** Says what one column holds, or with no `index` confirms them all. @type {(props: Props, index?: number, role?: string) => void} */
export function setRole(props, index, role) {
  const { upload, reading, change } = props;
  const sheet = shownSheet(props);
  const said = upload.choices.columns ? upload.choices.columns.split(",") : [];
  const roles = sheet.columns.map((column, each) => (each === index ? role : (said[each] ?? column.role)));
  const asked = [...upload.doubts, ...reading.problems.filter(({ code }) => code === "columns_unclear")];
  const doubts = asked.filter(
    ({ column_number }, at) =>
      column_number !== (index ?? -1) + 1 && at === asked.findIndex((each) => each.column_number === column_number),
  );
  change({ choices: { ...upload.choices, columns: String(roles) }, doubts });
}
