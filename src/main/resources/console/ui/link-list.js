/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { empty } from "./feedback.js";

/** @typedef {{path: string, emblem: Child, title: Child, facts: unknown[], tag: Child}} Link false facts are left out */

/** @type {(links: Link[], whenEmpty: string) => HTMLElement} */
export const linkList = (links, whenEmpty) => (links.length ? h("ul", "rows", links.map(row)) : empty(whenEmpty));

/** @param {Link} link */
function row({ path, emblem, title, facts, tag }) {
  const what = h("span", "what", h("b", {}, title), h("small", {}, facts.filter(Boolean).join(" · ")));
  return h("li", {}, h("a", { href: `#${path}` }, emblem, what, tag));
}
