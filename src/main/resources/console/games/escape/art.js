import { path, svg } from "../../ui/dom.js";

/** The side of a cell, in the drawing's units. Everything here is drawn around (0, 0). */
export const CELL = 20;

const DRAWINGS = {
  player: () => [
    svg("circle", { class: "runner-ring", r: 15 }),
    svg("circle", { class: "runner", r: 9.5 }),
    path("runner-face", "M-3.5-3.5v2M3.5-3.5v2M-4 3q4 3.5 8 0"),
  ],
  robot: () => [
    path("hunter", "M-9-5h7.5v-5h3v5H9V9H-9z"),
    path("hunter-face", "M-6-2l4.5 2v2.5H-6zM6-2 1.5 0v2.5H6zM-4 5h8v1.5h-8z"),
  ],
  heap: () => [path("heap", "M-10 9l3-9 4 1 2-10 5 7 3-1 3 12z"), path("heap-line", "M-5 5l3-1M2 1l2 4")],
  stairs: () => [
    svg("rect", { class: "stairs", x: -11, y: -11, width: 22, height: 22, rx: 4 }),
    path("stairs-steps", "M-7-6h5v6h5v6h5"),
  ],
};

/**
 * @param {keyof typeof DRAWINGS} kind
 * @param {{x: number, y: number}} cell
 */
export function sprite(kind, cell) {
  const element = svg("g", kind, DRAWINGS[kind]());
  element.style.transform = placeOf(cell);
  return element;
}

/** @param {{width: number, height: number}} size of an empty floor, in cells */
export function plates({ width, height }) {
  const down = Array.from({ length: Math.ceil(width) }, (_, x) => `M${x * CELL} 0v${height * CELL}`);
  const across = Array.from({ length: height }, (_, y) => `M0 ${y * CELL}h${width * CELL}`);
  const ground = svg("rect", { class: "plates", width: width * CELL, height: height * CELL });
  return [ground, path("seams", [...down, ...across].join(""))];
}

/** @param {{x: number, y: number}} cell */
export function placeOf({ x, y }) {
  return `translate(${(x + 0.5) * CELL}px, ${(y + 0.5) * CELL}px)`;
}

/**
 * A drawing for use beside text.
 * @param {keyof typeof DRAWINGS} kind
 */
export function token(kind) {
  return svg("svg", { class: "badge small", viewBox: "-12 -12 24 24", "aria-hidden": true }, DRAWINGS[kind]());
}
