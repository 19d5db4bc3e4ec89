/** @import {Block, Event, GameType, MiningRules, Robot} from "botyard-api" */
/** @import {GameFacts} from "../../play/words.js" */
/** @import {Frame} from "./frames.js" */
import { meaning } from "../../api/catalogue.js";
import { occupant } from "../../play/words.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { label, unseen } from "../../ui/words.js";
import { badge, robotArt, seatLetter } from "./art.js";
import { positionOf } from "./frames.js";

/**
 * A seat's player, score, energy and effects at a frame, and the program that it runs there.
 * @param {GameType} type
 * @param {GameFacts} game
 * @param {Frame} frame
 * @param {number} seat
 */
export function seatCard(type, game, frame, seat) {
  const robot = frame.robots[seat];
  const { rules, firstSeat } = positionOf(frame.turn);
  const resting = frame.tick === undefined;
  const blocks = frame.turn.seats[seat]?.program?.blocks ?? [];
  const running = frame.events.filter((event) => event.seat === seat && event.blockPath);
  const tags = [
    h("span", "tag energy", icon("energy"), robot.energy, unseen(" energy")),
    robot.effects.map((effect) => effectTag(type, effect, resting)),
    resting &&
      game.status === "active" &&
      firstSeat === seat &&
      h("span", { class: "tag", title: "Acts first in each step of the coming turn" }, "Goes first"),
    game.seats[seat]?.submitted && h("span", "tag good", icon("check"), "Ready"),
  ];
  const ran =
    frame.turn.turn === 0
      ? "No turn has run yet"
      : blocks.length
        ? blocks.map((block, index) => chip(block, `/blocks/${index}`, running))
        : "No blocks ran";
  return h(
    "section",
    { class: `seat seat-${seat}`, "aria-label": `Robot ${seatLetter(seat)}` },
    h(
      "header",
      {},
      badge(robotArt(seat), true),
      h("h2", {}, occupant(game.seats[seat]), game.yourSeats?.includes(seat) && h("small", {}, " you")),
      score(robot, rules),
    ),
    h("progress", { value: robot.score, max: rules.pointLimit, "aria-hidden": true }),
    h("div", "tags", ...tags),
    h("div", { class: "ran", role: "group", "aria-label": "Blocks that ran" }, ran),
  );
}

/** @type {(robot: Robot, rules: MiningRules) => HTMLElement} */
const score = (robot, { pointLimit }) =>
  h("p", "score", h("b", {}, robot.score), h("small", {}, `/${pointLimit}`), unseen(" points"));

/**
 * @param {GameType} type
 * @param {Robot["effects"][number]} effect
 * @param {boolean} resting events do not count movements, so the number is known only between turns
 */
function effectTag(type, { kind, movementsLeft }, resting) {
  const title = meaning(type.chestContents, kind);
  return h(
    "span",
    { class: "tag effect", title },
    icon("star"),
    label(kind),
    resting && [` ${movementsLeft}`, unseen(` movements left. ${title}`)],
  );
}

/**
 * @param {Block} block
 * @param {string} path
 * @param {Event[]} running the seat's events in this tick
 * @returns {HTMLElement}
 */
function chip({ op, times, body = [] }, path, running) {
  if (op === "loop") {
    const round = running.find(({ blockPath }) => blockPath?.startsWith(`${path}/`))?.iteration;
    const count = round === undefined ? `×${times}` : `${round + 1}/${times}`;
    return h(
      "span",
      "chip-loop op-loop",
      unseen("Loop "),
      h("b", {}, count),
      body.map((action, index) => chip(action, `${path}/body/${index}`, running)),
    );
  }
  const own = running.filter(({ blockPath }) => blockPath === path);
  const failed = own.some(({ kind }) => kind === "failed");
  const attributes = {
    class: `chip op-${op}${failed ? " failed" : ""}`,
    title: label(op),
    "aria-current": own.length ? "step" : undefined,
  };
  return h("span", attributes, icon(op), unseen(label(op)), failed && h("i", {}, icon("cross"), unseen(" failed")));
}
