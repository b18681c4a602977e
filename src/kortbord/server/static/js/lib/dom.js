// Builds elements. Strings only ever become text, so a name full of markup stays a name.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

const ART = new URL("../../img/art.svg", import.meta.url).pathname;

/**
 * `h("button", {class: "button", onclick: go, disabled: false}, "Go")`. Null leaves an attribute out, and so does
 * false, except in ARIA. A key such as `--size` sets that custom property.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * Like `h`, for SVG.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces all that is in `parent`. @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  const shown = children.flat(2).filter((child) => child || child === 0);
  parent.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/** An element that the page's template promises. @param {string} selector @param {ParentNode} [root] */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** A symbol of img/art.svg, inside an SVG. @param {string} name @param {Attributes} [place] */
export const use = (name, place = {}) => svg("use", { href: `${ART}#${name}`, ...place });

/** A symbol of img/art.svg as a decorative picture. @param {string} name */
export const art = (name, className = "art") => svg("svg", { class: className, "aria-hidden": true }, use(name));

/** @param {string} name */
export const icon = (name) => art(`i-${name}`, "icon");

/** A seat's round mark, with the start of its name. @param {number} seat @param {string} name */
export function mark(seat, name, letters = 1) {
  const start = [...name.trim()].slice(0, letters).join("");
  return h("span", { class: "mark", "data-seat": seat, "aria-hidden": true }, start.toUpperCase());
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (typeof value !== "boolean" || name.startsWith("aria-")) element.setAttribute(name, String(value));
    else element.toggleAttribute(name, value);
  }
  if (children.length) fill(element, ...children);
  return element;
}
