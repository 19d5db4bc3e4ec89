/** @import {Block, Event, GameType, ProgramRequest, Simulation, Snapshot, Turn} from "botyard-api" */
import { meaning } from "../../api/catalogue.js";
import { post } from "../../api/client.js";
import { positionOf } from "./frames.js";

/**
 * Has the server play a program in the open turn while the other robot stands still.
 * @param {Snapshot} game
 * @param {number} seat
 * @param {ProgramRequest | {blocks: Block[]}} program
 * @param {AbortSignal} signal
 */
export async function rehearse(game, seat, program, signal) {
  const programs = game.seats.map((other) => (other.seat === seat ? program : { source: "" }));
  /** @type {Simulation} */
  const { turns } = await post(
    "/simulations",
    { type: game.type, turn: game.turn, mining: game.mining, programs, trace: true },
    { signal },
  );
  const [turn] = /** @type {Turn[]} */ (turns);
  return {
    seat,
    from: positionOf(game).robots[seat],
    to: positionOf(turn).robots[seat],
    events: turn.events.filter((event) => event.seat === seat && event.blockPath),
    blocks: turn.seats[seat].program?.blocks ?? [],
  };
}

/**
 * What to write beside each block: why it would fail, or what it would score.
 * @param {GameType} type
 * @param {Event[]} events
 */
export function forecast(type, events) {
  /** @type {Map<string | undefined, {text: string, kind: string}>} */
  const notes = new Map();
  for (const id of new Set(events.map(({ blockId }) => blockId))) {
    const own = events.filter(({ blockId }) => blockId === id);
    const points = own.reduce((sum, event) => sum + (event.points ?? 0), 0);
    const failures = own.filter(({ kind }) => kind === "failed");
    const [failure] = failures;
    const often = failure?.iteration === undefined ? "" : `Fails ${failures.length}×. `;
    const text = failure ? often + meaning(type.failures, failure.reason) : points ? `+${points}` : "";
    notes.set(id, { text, kind: failure ? "warning" : "gain" });
  }
  return notes;
}
