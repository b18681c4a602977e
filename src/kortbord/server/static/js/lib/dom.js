// Builds elements. Strings only ever become text, so a name full of markup stays a name.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | {[index: number]: Child, length: number}} Child a leaf, or lists of them */
/** @typedef {(event: any) => void} Handler */
/** @typedef {Record<string, string | number | boolean | null | undefined | Handler>} Attributes */

// A symbol in the page costs far less to use than one in another file, so the artwork is brought in.
fetch(new URL("../../img/art.svg", import.meta.url))
  .then((response) => response.text())
  .then((text) => {
    const symbols = [...new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("symbol")];
    for (const symbol of symbols) symbol.id = `art-${symbol.id}`;
    document.body.append(svg("svg", { class: "sr-only", "aria-hidden": true }, symbols));
  })
  .catch(() => console.warn("The artwork could not be loaded"));

/** Handlers are looked up when an event comes, so that `patch` can renew them. @type {WeakMap<EventTarget, Record<string, Handler>>} */
const handlers = new WeakMap();
/** What `steady` last built, by its subject and by the node that it returned. @type {WeakMap<object, {element: Element, inputs: unknown[]}>} */
const shown = new WeakMap();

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
  const shown = /** @type {Leaf[]} */ (children).flat(Infinity).filter((child) => child || child === 0);
  parent.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Like `fill`, but elements that are already there are changed in place, so focus, scrolling and a touch in progress
 * survive. Siblings are matched by `data-key`, or else in order. A handler must reach its element through its event.
 * @param {Element} parent @param {Child[]} children
 */
export function patch(parent, ...children) {
  const focused = document.activeElement;
  patchChildren(parent, h("div", {}, ...children));
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

/**
 * For `patch`: builds the element that shows `subject`, unless it is on the page already, built from the same `inputs`.
 * @param {object} subject @param {unknown[]} inputs @param {() => Element} build @returns {Node}
 */
export function steady(subject, inputs, build) {
  const last = shown.get(subject);
  const same = last?.element.isConnected && inputs.every((input, index) => input === last.inputs[index]);
  const record = same ? last : { element: build(), inputs };
  const node = same ? new Comment() : record.element;
  shown.set(subject, record).set(node, record);
  return node;
}

/** An element that the page's template promises. @param {string} selector @param {ParentNode} [root] */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** A symbol of img/art.svg, inside an SVG. @param {string} name @param {Attributes} [place] */
export const use = (name, place = {}) => svg("use", { href: `#art-${name}`, ...place });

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
    if (typeof value === "function") listen(element, { ...handlers.get(element), [name.slice(2)]: value });
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (typeof value !== "boolean" || name.startsWith("aria-")) element.setAttribute(name, String(value));
    else element.toggleAttribute(name, value);
  }
  if (children.length) fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Record<string, Handler>} byType */
function listen(element, byType) {
  handlers.set(element, byType);
  for (const type of Object.keys(byType)) element.addEventListener(type, dispatch);
}

/** @this {Element} @param {Event} event */
function dispatch(event) {
  handlers.get(this)?.[event.type]?.(event);
}

/** @param {Node} node */
const identity = (node) =>
  node instanceof Element ? node.nodeName + (node.getAttribute("data-key") ?? node.getAttribute("data-card")) : "text";

/** @param {Element} live @param {Element} fresh */
function patchChildren(live, fresh) {
  const kept = new Set([...fresh.childNodes].map((node) => node instanceof Comment && shown.get(node)?.element));
  const spare = [...live.childNodes].filter((node) => !kept.has(/** @type {Element} */ (node)));
  const identities = spare.map(identity);
  const wanted = [...fresh.childNodes].map((node) => {
    const record = shown.get(node);
    if (record && node instanceof Comment) return record.element;
    const index = identities.indexOf(identity(node));
    if (index < 0) return node;
    identities.splice(index, 1);
    const [match] = spare.splice(index, 1);
    if (record) record.element = /** @type {Element} */ (match);
    return patchNode(match, node);
  });
  for (const node of spare) node.remove();
  wanted.forEach((node, index) => {
    if (live.childNodes[index] !== node) live.insertBefore(node, live.childNodes[index] ?? null);
  });
}

/** @param {ChildNode} live @param {ChildNode} fresh */
function patchNode(live, fresh) {
  if (!(live instanceof Element && fresh instanceof Element)) {
    if (live.nodeValue !== fresh.nodeValue) live.nodeValue = fresh.nodeValue;
    return live;
  }
  for (const name of live.getAttributeNames()) if (!fresh.hasAttribute(name)) live.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (live.getAttribute(name) === value) continue;
    // The content security policy forbids the style attribute, but not the style object.
    if (name === "style") /** @type {HTMLElement} */ (live).style.cssText = value;
    else live.setAttribute(name, value);
  }
  if (handlers.has(live) || handlers.has(fresh)) listen(live, handlers.get(fresh) ?? {});
  if (!live.hasAttribute("data-card")) patchChildren(live, fresh);
  return live;
}
