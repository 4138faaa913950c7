const LANGUAGES = ["en", "es", "ja"];

const locale = navigator.languages.find((each) => LANGUAGES.includes(each.split("-")[0])) ?? "en";
export const language = locale.split("-")[0];
const { default: words } = await import(`../languages/${language}.js`);

export function t(name, values = {}) {
  return words[name].replace(/\{(\w+)\}/g, (_, slot) => values[slot]);
}

/** A name from the API. One that a later release added is shown as it came. */
export function term(name) {
  return words[`term.${name}`] ?? String(name).replaceAll("_", " ");
}

export function explain(problem) {
  const known = words[`refused.${problem.code}`];
  if (problem.code !== "invalid") return known ?? problem.detail ?? t("refused.internal_error");
  const [[field, [message]]] = Object.entries(problem.errors);
  const parts = field.split(".").filter((part) => words[`term.${part}`]);
  return `${known} ${parts.map(term).join(" › ")}${language === "en" ? `: ${message}` : ""}`;
}

export const number = (value, options) => new Intl.NumberFormat(locale, options).format(value);
export const signed = (value, options) => number(value, { signDisplay: "exceptZero", ...options }).replace("-", "−");
export const list = (items) => items.join(language === "ja" ? "、" : ", ");

export function night(date, dateStyle = "medium") {
  return new Intl.DateTimeFormat(locale, { dateStyle, timeZone: "UTC" }).format(new Date(date));
}

export function clock(time) {
  return new Intl.DateTimeFormat(locale, { timeStyle: "short" }).format(new Date(time));
}
