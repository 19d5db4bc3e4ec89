/** @import {GameType} from "botyard-api" */
import { CELL, sprite } from "../games/escape/art.js";
import { Board } from "../games/mining/board.js";
import { svg } from "../ui/dom.js";

/**
 * A still life of a duel.
 * @param {GameType} type
 */
export function miningPoster(type) {
  const rows = ["~#c..#.?.s#~~", "..#...g#...c.", ".....s..#...#"];
  const robot = { energy: 0, score: 0, effects: [] };
  const robots = [
    { ...robot, x: 1, y: 2, facing: "east" },
    { ...robot, x: 9, y: 1, facing: "north" },
  ];
  const board = new Board(type, rows);
  board.show({ board: rows, robots, events: [] }, 0);
  const steps = [
    { x: 4, y: 2 },
    { x: 4, y: 1 },
    { x: 5, y: 1 },
  ].map((to) => ({ kind: "moved", to }));
  board.preview({
    seat: 0,
    from: robots[0],
    to: { ...robots[0], x: 5, y: 1 },
    events: [...steps, { kind: "mined", at: { x: 6, y: 1 } }],
  });
  return board.element;
}

/** A still life of an escape. */
export function escapePoster() {
  const [width, height] = [17.33 * CELL, 4 * CELL];
  const seams = Array.from({ length: 18 }, (_, line) => `M${line * CELL} 0v${height}M0 ${line * CELL}h${width}`);
  /** @type {(kind: Parameters<typeof sprite>[0], ...cells: number[][]) => SVGElement[]} */
  const put = (kind, ...cells) => cells.map(([x, y]) => sprite(kind, { x, y }));
  return svg(
    "svg",
    { class: "floor", viewBox: `0 0 ${width} ${height}` },
    svg("rect", { class: "plates", width, height }),
    svg("path", { class: "seams", d: seams.join("") }),
    svg("path", { class: "jump", d: "M170 50h80l20-20h20" }),
    [
      put("heap", [6, 2], [11, 0]),
      put("robot", [1, 1], [3, 3], [4, 0], [12, 3]),
      put("stairs", [15, 1]),
      put("player", [8, 2]),
    ],
  );
}
