/** @import {EscapePosition, EscapeRules, SensorZone, SensorZones} from "botyard-api" */
import { get } from "../../api/client.js";
import { svg } from "../../ui/dom.js";
import { CELL } from "./art.js";

/**
 * @param {EscapeRules} rules
 * @param {AbortSignal} signal
 */
export async function fetchZones({ width, height, wrap }, signal) {
  /** @type {SensorZones} */
  const { zones } = await get("/game-types/escape/sensor-zones", { signal, query: { width, height, wrap } });
  return zones;
}

/**
 * A sensor's zone around the player. One that reads something is shaded and says its reading.
 * @param {SensorZone} zone
 * @param {EscapePosition} position
 * @param {boolean} chosen
 */
export function drawZone({ sensor, from, to }, { player, rules, sensors }, chosen) {
  const columns = spans(player.x + from.x, player.x + to.x, rules.width, rules.wrap);
  const rows = spans(player.y + from.y, player.y + to.y, rules.height, rules.wrap);
  const boxes = columns.flatMap(([x, width]) => rows.map(([y, height]) => ({ x, y, width, height })));
  const [largest] = boxes.sort((a, b) => b.width * b.height - a.width * a.height);
  const text = `${sensor} ${sensors[sensor]}`;
  const named = largest && (chosen || sensors[sensor] !== 0) && Math.max(largest.width, largest.height) >= 7 * CELL;
  const middle = named && `translate(${largest.x + largest.width / 2} ${largest.y + largest.height / 2})`;
  return svg(
    "g",
    `zone${sensors[sensor] ? " sensing" : ""}${chosen ? " chosen" : ""}`,
    boxes.map((box) => svg("rect", box)),
    middle && svg("text", { transform: middle + (largest.width < 7 * CELL ? " rotate(-90)" : "") }, text),
  );
}

/**
 * The parts of a run of cells that lie on the floor, each as its start and length in the drawing.
 * @param {number} first
 * @param {number} last
 * @param {number} size
 * @param {boolean} wrap
 */
function spans(first, last, size, wrap) {
  return (wrap ? [0, -size, size] : [0])
    .map((lap) => [Math.max(first + lap, 0), Math.min(last + lap, size - 1)])
    .filter(([start, end]) => start <= end)
    .map(([start, end]) => [start * CELL, (end - start + 1) * CELL]);
}
