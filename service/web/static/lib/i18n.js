// @ts-check

import { session } from "./club.js";

/** @typedef {NonNullable<Api["ClubChanges"]["language"]>} Language */

const LANGUAGES = ["en", "es", "ja"];
const PARTS = ["general", "recording", "cacho", "oicho_kabu", "competitions", "imports"];

const locale = navigator.languages.find((each) => LANGUAGES.includes(each.split("-")[0])) ?? "en";
export const language = /** @type {Language} */ (locale.split("-")[0]);

/** @type {Record<string, string>} */
let translations = {};

export async function loadTranslations() {
  const load = async (/** @type {string} */ part) =>
    (await fetch(new URL(`../languages/${language}/${part}.json`, import.meta.url))).json();
  translations = Object.assign({}, ...(await Promise.all(PARTS.map(load))));
}

/**
 * Returns a phrase with its slots filled. A slot without a value is a bug, which must not be shown as "undefined".
 * @type {(name: string, values?: Record<string, unknown>) => string}
 */
export function t(name, values = {}) {
  return translations[name].replace(/\{(\w+)\}/g, (_, slot) => {
    if (!(slot in values)) throw new Error(`${name} needs a value for ${slot}`);
    return String(values[slot]);
  });
}

/** @param {string} name */
export const hasTranslation = (name) => name in translations;

/**
 * Translates a name from the API, by its `context` if it has several senses. An unknown name is shown as it came.
 * @type {(name: unknown, context?: string) => string}
 */
export function term(name, context) {
  return translations[`term.${context}.${name}`] ?? translations[`term.${name}`] ?? String(name).replaceAll("_", " ");
}

/** @type {(value: number, options?: Intl.NumberFormatOptions) => string} */
export const number = (value, options) => new Intl.NumberFormat(locale, options).format(value).replace("-", "−");

/** @type {(value: number, options?: Intl.NumberFormatOptions) => string} */
export const signed = (value, options) => number(value, { signDisplay: "exceptZero", ...options });

/** @param {unknown[]} items */
export const list = (items) => items.join(language === "ja" ? "、" : ", ");

/**
 * @param {string} date
 * @param {"medium" | "long"} dateStyle
 */
export function formatDate(date, dateStyle = "medium") {
  return new Intl.DateTimeFormat(locale, { dateStyle, timeZone: "UTC" }).format(new Date(date));
}

/**
 * Formats a time in the club's time zone, whatever the device's is.
 * @param {string} time
 * @param {Intl.DateTimeFormatOptions} style
 */
export function formatTime(time, style = { timeStyle: "short" }) {
  return new Intl.DateTimeFormat(locale, { ...style, timeZone: session.value?.club.timezone }).format(new Date(time));
}
