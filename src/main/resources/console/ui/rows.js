/** @import {Child} from "./dom.js" */
import { button } from "./controls.js";
import { h } from "./dom.js";

/**
 * A row of a list that leads to a page. Facts that are false are left out.
 * @param {{path: string, emblem: Child, title: Child, facts: unknown[], tag: Child}} link
 */
export function linkRow({ path, emblem, title, facts, tag }) {
  return h("li", {}, h("a", { href: `#${path}` }, emblem, titled(title, facts), tag));
}

/** @type {(title: Child, facts: unknown[]) => HTMLElement} */
export const titled = (title, facts) =>
  h("span", "what", h("b", {}, title), h("small", {}, facts.filter(Boolean).join(" · ")));

/** @type {(text: string, icon: string, action: () => unknown) => HTMLElement} A small button at a row's end. */
export const rowTool = (text, icon, action) => button(text, { icon, iconOnly: true, kind: "quiet small" }, action);
