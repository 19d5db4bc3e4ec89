/** @import {EscapeRules, GameType} from "botyard-api" */
import { h } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";
import { token } from "./art.js";

/**
 * How to play, for the page of rules.
 * @param {GameType} type
 * @param {EscapeRules} rules
 */
export function escapeRules({ points = {} }, { turnLimit, robotsPerLevel, wrap, crashScoring }) {
  /** @type {(kind: Parameters<typeof token>[0], title: string, text: string) => HTMLElement} */
  const piece = (kind, title, text) => h("li", {}, token(kind), h("span", {}, h("b", {}, title), ` ${text}`));
  const uncounted = crashScoring === "per_collision" ? " The robot that was run into does not count." : "";
  const edges = wrap
    ? "Opposite edges join: step off one side and you come in from the other. The robots do too."
    : "A step off the floor is no move.";
  return [
    h("h3", {}, "The goal"),
    h(
      "p",
      {},
      `Score as much as you can in ${counted(turnLimit, "turn")}. The game ends early if a robot catches you, or you run into a scrap heap.`,
    ),
    h(
      "ul",
      "legend",
      piece("player", "You", `score ${counted(points.turn, "point")} for each turn that you survive.`),
      piece(
        "stairs",
        "Stairs",
        `score ${points.level} times the level that you leave. Each level has ${robotsPerLevel} more robots.`,
      ),
      piece(
        "robot",
        "Robots",
        `score ${points.robot} each when they crash into one another or into a heap.${uncounted}`,
      ),
      piece("heap", "Scrap heaps", "are what a crash leaves. Keep one between you and a robot."),
    ),
    h("h3", {}, "A turn"),
    h(
      "p",
      {},
      "You step to one of the eight cells around you, stand still or teleport. Then every robot steps towards you.",
    ),
    h("p", {}, "A teleport lands anywhere, even on a robot or a heap, so it can end the game."),
    h("p", {}, edges),
    h("h3", {}, "Scripts"),
    h(
      "p",
      {},
      "A script runs once a turn. It reads the sensors and sets ",
      h("code", {}, "move"),
      ". The workshop lists the sensors and the language below its editor.",
    ),
  ];
}
