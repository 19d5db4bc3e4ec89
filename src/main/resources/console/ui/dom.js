/**
 * Builds nodes. A string is always text, never markup.
 *
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes] a string is the class
 * @param {...Child} children
 */
export function h(tag, attributes, ...children) {
  return fill(assign(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes] a string is the class
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  return fill(assign(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/** @type {(kind: string, d: string) => SVGElement} */
export const path = (kind, d) => svg("path", { class: kind, d });

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(2)) {
    if (child || child === 0) fragment.append(typeof child === "number" ? String(child) : child);
  }
  element.replaceChildren(fragment);
  return element;
}

/** @type {WeakMap<Element, string>} */
const shownFor = new WeakMap();

/**
 * Fills an element only if what it shows has changed, which keeps the focus and spares screen readers a repeat.
 * @param {Element} element
 * @param {unknown} state
 * @param {() => Child} draw
 */
export function refill(element, state, draw) {
  const text = JSON.stringify([state]);
  if (shownFor.get(element) === text) return;
  shownFor.set(element, text);
  fill(element, draw());
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes | string} [attributes]
 */
function assign(element, attributes = {}) {
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else if (value !== undefined && value !== "") element.setAttribute(name, String(value));
  }
  return element;
}
