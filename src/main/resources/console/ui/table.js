/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";

/**
 * @template Row
 * @typedef {{title: string, cell: (row: Row) => Child, kind?: string}} Column
 */

/** @param {Record<string, Child>} figures by title, as the content of a `dl.figures` */
export function figureItems(figures) {
  return Object.entries(figures).map(([title, value]) => h("div", {}, h("dt", {}, title), h("dd", {}, value)));
}

/**
 * @template Row
 * @param {string} caption
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 * @param {(row: Row) => boolean} [isOwn]
 */
export function table(caption, columns, rows, isOwn) {
  const heads = columns.map(({ title, kind }) => h("th", { scope: "col", class: kind }, title));
  const line = (/** @type {Row} */ row) =>
    h(
      "tr",
      isOwn?.(row) ? "own" : "",
      columns.map(({ cell, kind }) => h("td", kind, cell(row))),
    );
  return h(
    "table",
    {},
    h("caption", "unseen", caption),
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows.map(line)),
  );
}
