/** @import {GameType, Term} from "botyard-api" */
/** @import {Frame} from "./frames.js" */
import { h } from "../../ui/dom.js";
import { counted, label } from "../../ui/words.js";
import { badge, seatLetter, tileArt } from "./art.js";

/**
 * What the tiles, the blocks and the chests' contents mean.
 * @param {GameType} type
 */
export function legend({ tiles = [], blocks, chestContents = [] }) {
  /** @type {(term: {name: string, description: string, points?: number}) => HTMLElement} */
  const words = ({ name, description, points }) =>
    h("span", {}, h("b", {}, label(name)), ` ${description}`, points ? ` ${counted(points, "point")}.` : "");
  const tileEntries = tiles.map((tile) => h("li", {}, badge(tileArt(tile)), words(tile)));
  const entry = (/** @type {Term} */ term) => h("li", {}, words(term));
  return [
    h("ul", "legend", tileEntries),
    h("h3", {}, "Blocks"),
    h("ul", "legend", blocks.map(entry)),
    h("h3", {}, "In chests"),
    h("ul", "legend", chestContents.map(entry)),
  ];
}

/**
 * The board in words, which a screen reader can walk cell by cell.
 * @param {GameType} type
 * @param {Frame} frame
 */
export function boardTable({ tiles = [] }, { board, robots }) {
  /** @type {(symbol: string, x: number, y: number) => string} */
  const describe = (symbol, x, y) => {
    const seat = robots.findIndex((robot) => robot.x === x && robot.y === y);
    return seat < 0
      ? label(tiles.find((tile) => tile.symbol === symbol)?.name ?? symbol)
      : `Robot ${seatLetter(seat)} facing ${robots[seat].facing}`;
  };
  const head = h(
    "tr",
    {},
    h("td"),
    [...board[0]].map((_, x) => h("th", { scope: "col" }, `x ${x}`)),
  );
  const rows = board.map((row, y) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, `y ${y}`),
      [...row].map((symbol, x) => h("td", {}, describe(symbol, x, y))),
    ),
  );
  return h(
    "table",
    "compact",
    h("caption", {}, "x grows east and y grows south."),
    h("thead", {}, head),
    h("tbody", {}, rows),
  );
}
