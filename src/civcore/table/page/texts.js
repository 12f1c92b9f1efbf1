// The page's own words. Their English is in texts.json, and the catalogues translate it.

/** @typedef {keyof typeof import("./texts.json")} Key */

/** @type {Record<string, string>} */
let texts = { "not-sent": "The table cannot be reached." };
export let lang = "en";

/**
 * @param {string} language
 * @param {Record<string, string>} translated
 */
export function speak(language, translated) {
  lang = document.documentElement.lang = language;
  texts = translated;
}

/**
 * @param {Key} key
 * @param {Record<string, string | number>} [params]
 */
export function t(key, params = {}) {
  return texts[key].replace(/\{(\w+)\}/g, (_, name) => `${params[name]}`);
}

/** @param {string} name */
export function botName(name) {
  return texts[`bot-${name}`] && name !== "named" ? texts[`bot-${name}`] : t("bot-named", { name });
}

/** @param {string[]} names */
export const listOf = (names) => new Intl.ListFormat(lang).format(names);

/** @type {[unit: string, seconds: number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/**
 * A time in the largest unit of which it has two.
 * @param {number} seconds
 */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size || seconds === size) ?? UNITS[3];
  const format = new Intl.NumberFormat(lang, { style: "unit", unit, unitDisplay: "long" });
  return format.format(Math.max(0, Math.floor(seconds / size)));
}
