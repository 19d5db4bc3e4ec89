/** @import {GameModule} from "../../shell/game-modules.js" */
import { ME, customGame, startGame } from "../../play/new-game.js";
import { go } from "../../shell/router.js";
import { path, svg } from "../../ui/dom.js";
import { CELL, plates, sprite } from "./art.js";

/** @type {GameModule["homeCard"]} */
export function homeCard(type, start) {
  const watchBot = () => startGame(type.type, [{ bot: type.houseBots.at(-1) }], { visibility: "unlisted" });
  return {
    poster: poster(),
    pitch: "Robots are hunting you. Read your sensors, make them crash, and find the stairs, level after level.",
    main: [
      start("Write a script", { icon: "code", kind: "primary" }, () => go("/workshop")),
      start("Play by hand", { icon: "keyboard" }, () => startGame(type.type, [ME])),
    ],
    others: [
      start("Watch a house bot", { icon: "eye", kind: "quiet small" }, watchBot),
      start("Custom floor", { icon: "sliders", kind: "quiet small" }, () => customGame(type)),
    ],
  };
}

/** A still life of an escape. */
function poster() {
  const [width, rowsShown] = [17.33, 4];
  /** @type {(kind: Parameters<typeof sprite>[0], ...cells: number[][]) => SVGElement[]} */
  const put = (kind, ...cells) => cells.map(([x, y]) => sprite(kind, { x, y }));
  const things = [
    put("heap", [6, 2], [11, 0]),
    put("robot", [1, 1], [3, 3], [4, 0], [12, 3]),
    put("stairs", [15, 1]),
    put("player", [8, 2]),
  ];
  const viewBox = `0 0 ${width * CELL} ${rowsShown * CELL}`;
  const floor = plates({ width, height: rowsShown + 1 });
  return svg("svg", { class: "floor", viewBox }, floor, path("jump", "M170 50h80l20-20h20"), things);
}
