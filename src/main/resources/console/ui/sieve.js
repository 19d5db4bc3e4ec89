/** @import {Child} from "./dom.js" */
import { select } from "./controls.js";
import { fill, h } from "./dom.js";
import { empty } from "./feedback.js";

const collator = new Intl.Collator(undefined, { numeric: true });

/** @type {(a: {name: string}, b: {name: string}) => number} In the user's alphabet, with 9b before 10a. */
export const byName = (a, b) => collator.compare(a.name, b.name);

/** @type {(a: {createdAt: string}, b: {createdAt: string}) => number} */
const byAge = (a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt);

/** @type {Record<string, <Item extends {name: string, createdAt: string}>(items: Item[]) => Item[]>} */
export const BY_DATE_OR_NAME = {
  "Newest first": (items) => items.toSorted((a, b) => byAge(b, a)),
  "Oldest first": (items) => items.toSorted(byAge),
  "By name": (items) => items.toSorted(byName),
};

/** @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * A search field and a menu of orders, for a list that is fetched whole. The controls stand outside what a refresh
 * redraws, and so keep the focus and what was typed.
 * @template Item
 * @param {object} options
 * @param {string} options.noun for all the items, such as "entrants"
 * @param {(item: Item) => string} options.textOf what a search looks in
 * @param {NoInfer<Record<string, (items: Item[]) => Item[]>>} options.orders by their names, the usual one first
 * @param {(items: Item[]) => Child} options.draw
 * @param {string} options.whenEmpty
 */
export function sieve({ noun, textOf, orders, draw, whenEmpty }) {
  /** @type {Item[]} */
  let all = [];
  const results = h("div");
  const redraw = () => {
    const words = plain(search.value).split(/\s+/);
    const found = all.filter((item) => words.every((word) => plain(textOf(item)).includes(word)));
    controls.hidden = !all.length && !search.value;
    const none = all.length ? `No ${noun} match “${search.value.trim()}”.` : whenEmpty;
    return fill(results, found.length ? draw(orders[order.value](found)) : empty(none));
  };
  /** @type {HTMLInputElement} */
  const search = h("input", { type: "search", placeholder: "Search", "aria-label": `Search ${noun}`, oninput: redraw });
  /** @type {HTMLSelectElement} */
  const order = select(Object.keys(orders), undefined, String, { "aria-label": `Order of ${noun}`, onchange: redraw });
  const controls = h("div", { class: "row grows screen-only", role: "search", hidden: true }, search, order);
  return {
    controls,
    /** @param {Item[]} items */
    show(items) {
      all = items;
      return redraw();
    },
  };
}
