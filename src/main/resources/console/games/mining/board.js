/** @import {Cell, Event, GameType, Robot} from "botyard-api" */
import { fill, path, svg } from "../../ui/dom.js";
import { label } from "../../ui/words.js";
import { TILE, crossArt, robotArt, seatLetter, targetArt, tileArt } from "./art.js";

/** @type {Record<string, number>} */
const ANGLES = { east: 0, south: 90, west: 180, north: 270 };

/** @type {(cell: Cell) => string} */
const centre = ({ x, y }) => `${(x + 0.5) * TILE} ${(y + 0.5) * TILE}`;

/** The picture of a duel. It redraws only the tiles that change. */
export class Board {
  /** @type {{seat: number, from: Robot, to: Robot, events: Event[]} | undefined} */
  plan;
  #tiles = svg("g");
  #preview = svg("g");
  #robots = svg("g");
  #marks = svg("g");
  /** @type {string[]} */
  #rows = [];
  /** @type {{art: ReturnType<typeof robotArt>, angle: number}[]} */
  #sprites = [];
  #type;
  #size;

  /**
   * @param {GameType} type
   * @param {string[]} rows
   */
  constructor(type, rows) {
    this.#type = type;
    const { x: width, y: height } = (this.#size = { x: rows[0].length, y: rows.length });
    const shaded = rows.flatMap((row, y) =>
      [...row].map((_, x) => ((x + y) % 2 ? `M${x * TILE} ${y * TILE}h${TILE}v${TILE}h-${TILE}z` : "")),
    );
    this.element = svg(
      "svg",
      { class: "board", viewBox: `0 0 ${width * TILE} ${height * TILE}`, role: "img" },
      svg("rect", { class: "ground", width: width * TILE, height: height * TILE }),
      path("ground-shade", shaded.join("")),
      [this.#tiles, this.#preview, this.#robots, this.#marks],
    );
    fill(
      this.#tiles,
      rows.map((row, y) => [...row].map((_, x) => svg("g", { transform: `translate(${x * TILE} ${y * TILE})` }))),
    );
  }

  /**
   * @param {{board: string[], robots: Robot[], events: Event[]}} frame
   * @param {number} motion how long the step from the last frame may take, in milliseconds
   */
  show({ board, robots, events }, motion) {
    board.forEach((row, y) => row === this.#rows[y] || this.#drawRow(row, y));
    this.#rows = board;
    robots.forEach((robot, seat) => this.#place(robot, seat, motion));
    fill(
      this.#marks,
      events.map((event) => this.#mark(event, robots, motion)),
    );
    const places = robots.map(
      ({ x, y, facing }, seat) => `Robot ${seatLetter(seat)} is at ${x}, ${y}, facing ${facing}.`,
    );
    this.element.ariaLabel = `The board. ${places.join(" ")}`;
  }

  /**
   * Draws where a program would take a robot. Without arguments, it draws nothing.
   * @param {Board["plan"]} [plan]
   */
  preview(plan) {
    if (plan === this.plan) return;
    this.plan = plan;
    if (!plan) return void fill(this.#preview);
    const { seat, from, to, events } = plan;
    const stops = [from, ...events.flatMap((event) => event.to ?? [])];
    const touched = events.map(({ kind, at }) => {
      if (!at || kind === "chest_opened") return null;
      return kind === "failed" ? this.#cross(at) : targetArt(at);
    });
    const ghost = robotArt(seat);
    ghost.body.setAttribute("transform", `rotate(${ANGLES[to.facing]})`);
    const line = `M${stops.map(centre).join("L")}`;
    const end = svg("g", { class: "ghost", transform: `translate(${centre(to)})` }, ghost);
    fill(this.#preview, svg("g", `plan seat-${seat}`, path("plan-halo", line), path("plan-path", line), end, touched));
  }

  /** @param {MouseEvent} press */
  cellAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
    return this.nearest({ x: Math.floor(x / TILE), y: Math.floor(y / TILE) });
  }

  /** @param {Cell} cell which may be past the edge */
  nearest({ x, y }) {
    return { x: Math.max(0, Math.min(x, this.#size.x - 1)), y: Math.max(0, Math.min(y, this.#size.y - 1)) };
  }

  /** @param {Cell} cell */
  boxOf({ x, y }) {
    const { a: scale = 1, e: left = 0, f: top = 0 } = this.element.getScreenCTM() ?? {};
    const side = TILE * scale;
    return new DOMRect(left + x * side, top + y * side, side, side);
  }

  /**
   * @param {string} row
   * @param {number} y
   */
  #drawRow(row, y) {
    [...row].forEach((symbol, x) => {
      if (symbol === this.#rows[y]?.[x]) return;
      const tile = this.#type.tiles?.find((tile) => tile.symbol === symbol) ?? { symbol, name: "", description: "" };
      fill(this.#tiles.children[y * row.length + x], tileArt(tile));
    });
  }

  /**
   * @param {Robot} robot
   * @param {number} seat
   * @param {number} motion
   */
  #place({ x, y, facing }, seat, motion) {
    const sprite = (this.#sprites[seat] ??= { art: this.#robots.appendChild(robotArt(seat)), angle: 0 });
    // The shorter way round, so that north to east is a quarter turn.
    sprite.angle += ((((ANGLES[facing] - sprite.angle) % 360) + 540) % 360) - 180;
    sprite.art.style.transition = sprite.art.body.style.transition = `transform ${motion}ms ease-in-out`;
    sprite.art.style.transform = `translate(${(x + 0.5) * TILE}px, ${(y + 0.5) * TILE}px)`;
    sprite.art.body.style.transform = `rotate(${sprite.angle}deg)`;
  }

  /**
   * @param {Event} event
   * @param {Robot[]} robots
   * @param {number} motion
   */
  #mark(event, robots, motion) {
    const { kind, seat = 0, at = robots[seat], points, contents } = event;
    if (kind === "failed") return this.#cross(at);
    const text = kind === "chest_opened" ? label(contents ?? "empty") : points ? `+${points}` : "";
    if (!text && kind !== "mined" && kind !== "placed") return null;
    const margin = Math.min(text.length * 5, (this.#size.x * TILE) / 2);
    const x = Math.max(margin, Math.min((at.x + 0.5) * TILE, this.#size.x * TILE - margin));
    const gain = svg("text", { class: "gain", x, y: Math.max(16, at.y * TILE + (contents ? -3 : 24)) }, text);
    const dust = svg("circle", { class: "dust", cx: (at.x + 0.5) * TILE, cy: (at.y + 0.5) * TILE, r: 17 });
    if (motion) {
      gain.animate(
        { transform: ["translateY(10px)", "none"], opacity: [0, 1] },
        { duration: motion, easing: "ease-out" },
      );
      dust.animate({ transform: ["scale(.5)", "scale(1.3)"], opacity: [1, 0] }, motion);
    }
    return svg("g", "", dust, gain);
  }

  /** @param {Cell} at which may be past the edge, and is then marked on the edge */
  #cross({ x, y }) {
    const within = (/** @type {number} */ place, /** @type {number} */ size) =>
      Math.max(-0.3, Math.min(place, size - 0.7));
    const transform = `translate(${centre({ x: within(x, this.#size.x), y: within(y, this.#size.y) })})`;
    return svg("g", { transform }, crossArt());
  }
}
