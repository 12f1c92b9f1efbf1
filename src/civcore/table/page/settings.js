// This browser's language and theme.

import { h, select } from "./dom.js";
import { lang, t } from "./texts.js";

const LANGUAGE = "civcore-language";
const THEME = "civcore-theme";

/**
 * The language that was chosen, or else the browser's first that the table has.
 * @param {string[]} known
 */
export function preferredLanguage(known) {
  const wanted = [localStorage.getItem(LANGUAGE) ?? "", ...navigator.languages];
  return wanted.flatMap((each) => [each, each.split("-")[0]]).find((each) => known.includes(each)) ?? "en";
}

export function applyTheme() {
  document.documentElement.style.colorScheme = localStorage.getItem(THEME) ?? "";
}

/** @param {string[]} languages */
export function settingsFields(languages) {
  /** @type {[string, string][]} */
  const named = languages.map((each) => [
    each,
    new Intl.DisplayNames(each, { type: "language" }).of(each) ?? each,
  ]);
  /** @type {[string, string][]} */
  const themes = [
    ["", t("theme-system")],
    ["light", t("theme-light")],
    ["dark", t("theme-dark")],
  ];
  const language = select(named, lang, (chosen) => {
    localStorage.setItem(LANGUAGE, chosen);
    location.reload();
  });
  const theme = select(themes, localStorage.getItem(THEME) ?? "", (chosen) => {
    localStorage.setItem(THEME, chosen);
    applyTheme();
  });
  return h(
    "div",
    { className: "settings" },
    h("label", {}, t("language"), language),
    h("label", {}, t("theme"), theme),
  );
}
