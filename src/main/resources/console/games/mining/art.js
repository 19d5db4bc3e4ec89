/** @import {TileDescription} from "botyard-api" */
import { path, svg } from "../../ui/dom.js";

/** The side of a tile, in the drawing's units. */
export const TILE = 40;

const rock = () => [
  path("rock-side", "M3 14 9 5l14-2 11 4 3 10v14l-5 6H9l-6-6z"),
  path("rock-top", "M3 14 9 5l14-2 11 4 3 10v8l-6 6H10l-7-6z"),
  path("rock-shine", "M8 14l4-5 10-2"),
];

/** Each ore has a shape of its own as well as a colour. @type {Record<string, () => SVGElement[]>} */
const DRAWINGS = {
  empty: () => [],
  out_of_bounds: () => [
    path("void", "M0 0h40v40H0z"),
    path("void-hatch", "M0 10 10 0M0 20 20 0M0 30 30 0M0 40 40 0M10 40l30-30M20 40l20-20M30 40l10-10"),
  ],
  rock: () => [...rock(), path("rock-crack", "M27 12l-4 6 3 5M13 21l4 3")],
  copper: () => [
    ...rock(),
    ...[
      [14, 13, 4],
      [25, 12, 3.2],
      [13, 23, 3.2],
      [21.5, 19.5, 2.6],
    ].map(([cx, cy, r]) => svg("circle", { class: "ore copper", cx, cy, r })),
  ],
  silver: () => [...rock(), path("ore silver", "M8 21l9-13 4 3-9 13zM17 21l8-12 4 3-8 12z")],
  gold: () => [
    ...rock(),
    path("ore gold", "M13 7h13l5 7-11.5 13L8 14z"),
    path("facets", "M8 14h23M16 14l3.5 13L23 14l-3.5-7z"),
  ],
  chest: () => [
    path("chest-body", "M7 19h26v12a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2z"),
    path("chest-lid", "M7 19v-3a7 7 0 0 1 7-7h12a7 7 0 0 1 7 7v3z"),
    path("chest-band", "M12 9.5V33M28 9.5V33"),
    path("ore gold", "M17 16h6v8h-6z"),
  ],
};

/**
 * A tile that the console has no drawing for shows its symbol.
 * @param {TileDescription} tile
 */
export function tileArt({ name, symbol, points }) {
  const drawing = DRAWINGS[name]?.() ?? svg("text", { class: "symbol", x: 20, y: 26 }, symbol);
  const worth = points
    ? [
        path("worth-tag", "M25 25h9a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-9a4 4 0 0 1-4-4v-5a4 4 0 0 1 4-4"),
        svg("text", { class: "worth", x: 29.5, y: 35.2 }, points),
      ]
    : [];
  return svg("g", "", drawing, worth);
}

/** @param {number} seat */
export function seatLetter(seat) {
  return String.fromCharCode("A".charCodeAt(0) + seat);
}

/**
 * A robot from above, around (0, 0). Its `body` faces east and may be turned; its letter stays upright.
 * @param {number} seat
 */
export function robotArt(seat) {
  const body = svg(
    "g",
    "",
    path("robot-drill", "M9-8 20 0 9 8z"),
    path("robot-thread", "M13-4.5v9M16.5-2v4"),
    [-16, 9].map((y) => svg("rect", { class: "robot-track", x: -16, y, width: 24, height: 7, rx: 3 })),
    svg("rect", { class: "robot-hull", x: -15.5, y: -12, width: 26, height: 24, rx: seat % 2 ? 4 : 12 }),
  );
  const letter = svg("text", { class: "robot-letter", y: 5 }, seatLetter(seat));
  return Object.assign(svg("g", `seat-${seat}`, svg("circle", { class: "robot-glow", r: 19 }), body, letter), { body });
}

/** The mark of a failure, around (0, 0). */
export function crossArt() {
  return svg("g", "cross", svg("circle", { r: 8 }), path("", "M-3.5-3.5l7 7m0-7-7 7"));
}

/** @param {{x: number, y: number}} cell which a plan would mine or fill */
export function targetArt({ x, y }) {
  const side = TILE - 4;
  return svg("rect", { class: "plan-target", x: x * TILE + 2, y: y * TILE + 2, width: side, height: side, rx: 8 });
}

/**
 * A drawing of one tile's size, for use beside text.
 * @param {SVGElement} art
 * @param {boolean} [centred] whether it is drawn around (0, 0)
 */
export function badge(art, centred = false) {
  const corner = centred ? -TILE / 2 : 0;
  return svg("svg", { class: "badge", viewBox: `${corner} ${corner} ${TILE} ${TILE}`, "aria-hidden": true }, art);
}
