/** @import {Block, Event, GameType, ProgramRequest, Simulation, Snapshot, Turn} from "botyard-api" */
import { post } from "../../../api/client.js";
import { counted, label } from "../../../ui/words.js";
import { positionOf } from "../frames.js";
import { whyFailed } from "../narration.js";

/**
 * @typedef {Awaited<ReturnType<typeof rehearse>>} Plan
 * @typedef {{points: number, failures: string, why: string, remark: string}} Forecast what one block would do
 */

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
    { signal, attempts: Infinity },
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
 * What each block would score, and why it would fail. In a loop it may do both.
 * @param {GameType} type
 * @param {Event[]} events
 */
export function forecast(type, events) {
  /** @type {Map<string | undefined, Forecast>} */
  const forecasts = new Map();
  for (const id of new Set(events.map(({ blockId }) => blockId))) {
    const own = events.filter(({ blockId }) => blockId === id);
    const failed = own.filter(({ kind }) => kind === "failed");
    const [failure] = failed;
    forecasts.set(id, {
      points: own.reduce((sum, event) => sum + (event.points ?? 0), 0),
      failures: failure?.iteration === undefined ? "" : `Fails ${failed.length}×.`,
      why: [...new Set(failed.map((event) => whyFailed(type, event)))].join(" "),
      remark: !failure && own.some(({ kind }) => kind === "turned") ? "Only turns" : "",
    });
  }
  return forecasts;
}

/**
 * What the whole program would do, in a sentence or two.
 * @param {GameType} type
 * @param {{plan?: Plan, fitting?: number}} sitting
 * @param {number} budget
 */
export function outlook(type, { plan, fitting }, budget) {
  if (fitting !== undefined)
    return [`A turn’s budget is ${budget}, so the crossed-out blocks will not run. Remove some to submit.`];
  const end = plan?.events.at(-1);
  if (!plan || !end) return [];
  const failure = plan.events.find(({ kind }) => kind === "failed");
  return [
    `Your plan: ${counted(plan.to.score - plan.from.score, "point")}, ${end.energy} energy left.`,
    ...(failure ? [`${label(failure.op ?? "")} will fail. ${whyFailed(type, failure)}`] : []),
  ];
}
