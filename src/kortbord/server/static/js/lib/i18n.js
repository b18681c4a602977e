// Messages are English templates with {named} values. The page carries the translations that its scripts need.

/** @type {Map<string, string>} */
const catalogue = new Map(Object.entries(JSON.parse(document.getElementById("catalogue")?.textContent || "{}")));

export const language = document.documentElement.lang;

/** @typedef {Record<string, string | number>} Values */

/** @param {string} template @param {Values} [values] */
export function t(template, values = {}) {
  return (catalogue.get(template) ?? template).replace(/\{(\w+)\}/g, (all, name) => String(values[name] ?? all));
}

/** The text that suits `count`. @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export function tn(one, many, count, values = {}) {
  const template = Math.abs(count) === 1 ? one : many;
  return t(template, { count, ...values });
}

/** "a, b and c". @param {string[]} parts */
export const listed = (parts) => new Intl.ListFormat(language === "en" ? "en-GB" : language).format(parts);

/** A number with a real minus sign. @param {number} value */
export const number = (value) => String(value).replace("-", "−");

/** A number with its sign, plus too. @param {number} value */
export const signed = (value) => (value > 0 ? `+${value}` : number(value));

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
