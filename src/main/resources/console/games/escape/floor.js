/** @import {Cell, EscapePosition, Event, SensorZone} from "botyard-api" */
import { fill, path, svg } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";
import { CELL, placeOf, plates, sprite } from "./art.js";
import { drawZone } from "./zones.js";

const CLOSE_UP = { width: 23, height: 17 };
const MOST_ANIMATED = 300;

/** @type {(cell: Cell) => string} */
const keyOf = ({ x, y }) => `${x},${y}`;

/** The picture of a factory floor. */
export class Floor {
  #zones = svg("g");
  #things = svg("g");
  #scene;
  element = svg("svg", { class: "floor", role: "img" });

  /** @param {{width: number, height: number}} size */
  constructor(size) {
    this.#scene = svg("g", "", plates(size), this.#zones, this.#things);
    this.element.append(this.#scene);
  }

  /**
   * @param {EscapePosition} position
   * @param {Event[]} events those that led here
   * @param {number} motion how long they may be animated, in milliseconds
   */
  show(position, events, motion) {
    const { player, stairs, robots, heaps, level } = position;
    const steps = new Map(
      events.flatMap(({ kind, from, to }) => (from && to ? [[`${kind === "robot_moved"} ${keyOf(to)}`, from]] : [])),
    );
    /** @type {(kind: "player" | "robot", cell: Cell) => SVGElement} */
    const mover = (kind, cell) => {
      const element = sprite(kind, cell);
      const from = steps.get(`${kind === "robot"} ${keyOf(cell)}`);
      if (from && motion && robots.length <= MOST_ANIMATED) {
        // A jump, or a step over an edge, fades in instead of sliding across the floor.
        const near = Math.abs(from.x - cell.x) <= 1 && Math.abs(from.y - cell.y) <= 1;
        element.animate(near ? { transform: [placeOf(from), placeOf(cell)] } : { opacity: [0, 1] }, motion);
      }
      return element;
    };
    fill(
      this.#things,
      sprite("stairs", stairs),
      heaps.map((cell) => sprite("heap", cell)),
      mover("player", player),
      robots.map((cell) => mover("robot", cell)),
      merged(events).map(mark),
    );
    this.element.ariaLabel =
      `Level ${level}. The player is at ${player.x}, ${player.y} and the stairs are at ${stairs.x}, ${stairs.y}, ` +
      `with ${counted(robots.length, "robot")} and ${counted(heaps.length, "heap")}.`;
  }

  /**
   * @param {EscapePosition} position
   * @param {SensorZone[]} zones
   * @param {string} [chosen] the sensor to stress
   */
  showZones(position, zones, chosen) {
    fill(
      this.#zones,
      zones.map((zone) => drawZone(zone, position, zone.sensor === chosen)),
    );
  }

  /**
   * Shows the whole floor, or only the player's surroundings.
   * @param {EscapePosition} position
   * @param {boolean} close
   * @param {number} motion
   */
  aim({ player, rules }, close, motion) {
    const width = Math.min(rules.width, close ? CLOSE_UP.width : Infinity);
    const height = Math.min(rules.height, close ? CLOSE_UP.height : Infinity);
    const left = Math.max(0, Math.min(player.x - (width >> 1), rules.width - width));
    const top = Math.max(0, Math.min(player.y - (height >> 1), rules.height - height));
    this.element.setAttribute("viewBox", `0 0 ${width * CELL} ${height * CELL}`);
    this.element.style.setProperty("--shape", String(width / height));
    this.#scene.style.transition = `transform ${motion}ms linear`;
    this.#scene.style.transform = `translate(${-left * CELL}px, ${-top * CELL}px)`;
  }
}

/**
 * Adds up the points of events on one cell, whose figures would cover each other.
 * @param {Event[]} events
 */
function merged(events) {
  /** @type {Map<Event | string, Event>} */
  const marks = new Map();
  for (const event of events) {
    const key = event.at && event.points ? keyOf(event.at) : event;
    marks.set(key, { ...event, points: (marks.get(key)?.points ?? 0) + (event.points ?? 0) });
  }
  return [...marks.values()];
}

/** @param {Event} event */
function mark({ kind, from, to, at, points }) {
  const middle = (/** @type {Cell} */ { x, y }) => `${(x + 0.5) * CELL} ${(y + 0.5) * CELL}`;
  if (kind === "teleported" && from && to) return path("jump", `M${middle(from)}L${middle(to)}`);
  if (!at || !(points || kind === "died")) return null;
  const burst = path("burst", "M0-24v8M0 24v-8M-24 0h8M24 0h-8M-17-17l6 6M17 17l-6-6M-17 17l6-6M17-17l-6 6");
  const gain = points && svg("text", { class: "gain", y: at.y < 2 ? 40 : -26 }, `+${points}`);
  return svg("g", { class: kind, transform: `translate(${middle(at)})` }, burst, gain || null);
}
