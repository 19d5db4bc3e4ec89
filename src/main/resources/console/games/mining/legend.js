/** @import {GameType, MiningRules} from "botyard-api" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Frame} from "./frames.js" */
import { h, path, svg } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { label } from "../../ui/words.js";
import { badge, crossArt, robotArt, seatLetter, targetArt, tileArt } from "./art.js";
import { aboutBlock, aboutContents, aboutTile } from "./lessons.js";

/** What the marks of a plan mean, by their titles. */
export const MARKS = {
  "Dotted path": "Where your program would drive, if the other robot stood still.",
  "Pale robot": "Where your robot would stop, and which way it would face.",
  "Dashed frame": "A tile that your program would mine, or put a rock on.",
  Cross: "A block fails here.",
};

/** @type {(picture: Child, title: string, text: string) => HTMLElement} */
const entry = (picture, title, text) => h("li", {}, picture, h("span", {}, h("b", {}, `${title}:`), ` ${text}`));

/** @param {NonNullable<GameType["tiles"]>} tiles */
export function tileLegend(tiles) {
  return h(
    "ul",
    "legend",
    tiles.map((tile) => entry(badge(tileArt(tile)), label(tile.name), aboutTile(tile))),
  );
}

/**
 * @param {GameType} type
 * @param {MiningRules} rules
 */
export function blockLegend({ blocks }, rules) {
  const picture = (/** @type {string} */ op) => h("span", `chip op-${op}`, icon(op));
  return h(
    "ul",
    "legend",
    blocks.map((term) => entry(picture(term.name), label(term.name), aboutBlock(term, rules))),
  );
}

/** @param {number} seat whose colour the marks have */
export function markLegend(seat) {
  const pictures = [
    path("plan-path", "M-16 0h33"),
    svg("g", "ghost", robotArt(seat)),
    targetArt({ x: -0.5, y: -0.5 }),
    crossArt(),
  ];
  return h(
    "ul",
    `legend seat-${seat}`,
    Object.entries(MARKS).map(([title, text], index) => entry(badge(pictures[index], true), title, text)),
  );
}

/**
 * @param {GameType} type
 * @param {MiningRules} rules
 * @param {string[]} [seen] contents that this game has shown; a prepared board may have any
 * @param {boolean} [hasChests]
 */
export function chestLegend({ chestContents = [], powerDowns = [] }, rules, seen = [], hasChests = true) {
  const possible = (/** @type {string} */ name) => hasChests && (rules.powerDowns || !powerDowns.includes(name));
  const entries = chestContents
    .filter(({ name }) => possible(name) || seen.includes(name))
    .map((term) => entry(null, label(term.name), aboutContents(term, rules)));
  return entries.length > 0 && [h("h3", {}, "In chests"), h("ul", "legend", entries)];
}

/**
 * What a game has had on its board and in its chests.
 * @param {Frame[]} frames
 */
export function inventory(frames) {
  const symbols = new Set([...new Set(frames.flatMap(({ board }) => board))].join(""));
  const held = frames.flatMap(({ robots }) => robots.flatMap(({ effects }) => effects.map(({ kind }) => kind)));
  const found = frames.flatMap(({ events }) => events.flatMap(({ contents }) => contents ?? []));
  return { symbols: [...symbols], contents: [...new Set([...held, ...found])] };
}

/**
 * What the tiles, the blocks and the chests of one game mean.
 * @param {GameType} type
 * @param {MiningRules} rules
 * @param {ReturnType<typeof inventory>} inventory
 */
export function legend(type, rules, { symbols, contents }) {
  const tiles = (type.tiles ?? []).filter(({ symbol }) => symbols.includes(symbol));
  const hasChests = tiles.some(({ name }) => name === "chest");
  return [
    tileLegend(tiles),
    h("h3", {}, "Blocks"),
    blockLegend(type, rules),
    chestLegend(type, rules, contents, hasChests),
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
