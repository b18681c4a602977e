// Each person's own settings, and the controls that change them. Listen for "settings" on `window` to follow them.

import { h } from "./dom.js";
import { language, t } from "./i18n.js";
import { recall, remember } from "./storage.js";

const DEFAULTS = {
  name: "",
  theme: "auto",
  largeCards: false,
  fourColours: false,
  chime: false,
  hints: false,
  fast: false,
};
const YEAR = 365 * 24 * 60 * 60;

export const settings = { ...DEFAULTS, ...recall("settings", {}) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  remember("settings", Object.assign(settings, changes));
  dispatchEvent(new CustomEvent("settings", { detail: settings }));
}

/** The server writes pages in the language of this cookie. @param {string} code */
function changeLanguage(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs a secure context
  document.cookie = `lang=${code}; path=/; max-age=${YEAR}; samesite=lax`;
  location.reload();
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change */
export function toggle(label, checked, change) {
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    checked,
    onchange: (event) => change(event.target.checked),
  });
  return h("label", { class: "setting" }, label, input);
}

/** @param {string} label @param {Record<string, string>} choices @param {string} chosen @param {(value: string) => void} change */
export function chooser(label, choices, chosen, change) {
  const options = Object.entries(choices).map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  const select = h("select", { onchange: (event) => change(event.target.value) }, options);
  return h("label", { class: "setting" }, label, select);
}

/** The controls that every page offers. */
export function settingControls() {
  const themes = { auto: t("As the device"), light: t("Light"), dark: t("Dark") };
  return [
    chooser(t("Language"), { en: "English", nb: "Norsk bokmål" }, language, changeLanguage),
    chooser(t("Theme"), themes, settings.theme, (theme) => changeSettings({ theme })),
    toggle(t("Large cards"), settings.largeCards, (largeCards) => changeSettings({ largeCards })),
    toggle(t("Four-colour suits"), settings.fourColours, (fourColours) => changeSettings({ fourColours })),
  ];
}
