// @ts-check
/** Numbers as people type them, on any keyboard. */

import { number, t } from "./i18n.js";

/** The most that the service takes, of chips and of points. */
const [MOST_WHOLE, MOST_DECIMAL] = [10 ** 15, 10 ** 6];

/** Writes a number as it may be typed, so with no mark between thousands. @param {number} value */
export const writeNumber = (value) => number(value, { useGrouping: false });

/** Turns what a Japanese keyboard gives, and every kind of minus, into ASCII. @param {string} typed */
export const toAscii = (typed) =>
  typed
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−‐–—ー]/g, "-")
    .replace(/[。、]/g, ".");

/**
 * Reads a number, or says why it can't be used. One that is only out of range has both a value and an error.
 * A point or comma is always the decimal mark: 1.000 is refused, since it is one to some and a thousand to others.
 * @param {string} typed
 * @param {{ isWhole: boolean, min?: number | string, max?: number | string, required?: boolean }} rules
 * @returns {{ value?: number, error?: string }}
 */
export function readNumber(typed, { isWhole, min, max, required }) {
  // A space between digits stays unless it parts thousands, because "3 5" may be 35 or 3.5.
  const text = toAscii(typed)
    .trim()
    .replace(/\s*([-+.,])\s*/g, "$1")
    .replace(/\s(?=\d{3}\b)/g, "")
    .replace(",", ".");
  if (!text) return required ? { error: t("invalid.needed") } : {};
  if (isWhole && !/^[-+]?\d+\.?$/.test(text)) return { error: t("invalid.digits") };
  if (!/^[-+]?(\d+\.?\d*|\.\d+)$/.test(text)) return { error: t("invalid.number", { example: writeNumber(3.5) }) };
  if (/\.\d{3}/.test(text)) return { error: t("invalid.decimals") };

  const value = Number(text) || 0; // never −0
  const most = isWhole ? MOST_WHOLE : MOST_DECIMAL;
  const [low, high] = [Number(min ?? -most), Number(max ?? most)];
  if (value >= low && value <= high) return { value };
  const kind = value < low && max == null ? "at_least" : "between";
  return { value, error: t(`invalid.${kind}`, { low: writeNumber(low), high: writeNumber(high) }) };
}
