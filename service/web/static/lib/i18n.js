// @ts-check

import { Problem } from "./api.js";
import { session } from "./club.js";
import { storedSignal } from "./storage.js";

/** @typedef {NonNullable<Api["ClubChanges"]["language"]>} Language */

export const LANGUAGES = { en: "English", es: "Español", ja: "日本語" };
const PARTS = [
  "general",
  "recording",
  "cacho",
  "oicho_kabu",
  "competitions",
  "imports",
  "devices",
  "records",
  "season",
  "replay",
];

/** The language that was chosen on this device, in place of its browser's. @type {import("./signal.js").Signal<Language | null>} */
export const chosenLanguage = storedSignal("language");

/** @param {string} tag */
const languageOf = (tag) => /** @type {Language} */ (tag.split("-")[0]);
const preferred = navigator.languages.filter((each) => languageOf(each) in LANGUAGES);

export let language = chosenLanguage.value ?? languageOf(preferred[0] ?? "en");
let locale = "en";
/** @type {Record<string, string>} */
let translations = {};
let latestAsked = language;

export async function loadTranslations(wanted = language) {
  const load = async (/** @type {string} */ part) =>
    (await fetch(new URL(`../languages/${wanted}/${part}.json`, import.meta.url))).json();
  latestAsked = wanted;
  const parts = await Promise.all(PARTS.map(load));
  if (wanted !== latestAsked) return;
  translations = Object.assign({}, ...parts);
  language = wanted;
  locale = preferred.find((each) => languageOf(each) === wanted) ?? wanted;
  document.documentElement.lang = wanted;
}

/** @param {Language} wanted */
export async function chooseLanguage(wanted) {
  await loadTranslations(wanted).catch(() => Promise.reject(new Problem({ code: "offline" })));
  chosenLanguage.set(language);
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
 * Formats a time in the club's time zone, whatever the device's is, unless `style` names another.
 * @param {string} time
 * @param {Intl.DateTimeFormatOptions} style
 */
export function formatTime(time, style = { timeStyle: "short" }) {
  return new Intl.DateTimeFormat(locale, { timeZone: session.value?.club.timezone, ...style }).format(new Date(time));
}
