/** @import {ProgramRequest, Result, Simulation, Turn} from "botyard-api" */
import { post } from "../../api/client.js";
import { refusedWith } from "../../api/problem.js";

/**
 * Has the server play a game and list every turn with its variables. If that is too much, it plays fewer turns.
 * @param {{program: ProgramRequest, seed: string, rules?: object, count: number}} game
 * @param {AbortSignal} signal
 * @returns {Promise<{turns: Turn[], result?: Result, score: number}>} the turns begin with the starting position
 */
export async function trace(game, signal) {
  const { program, seed, rules, count } = game;
  try {
    const request = { type: "escape", seed, count, trace: true, programs: [program], escape: { rules } };
    /** @type {Simulation} */
    const { start, turns = [], result, seats } = await post("/simulations", request, { signal });
    return { turns: [/** @type {Turn} */ (start), ...turns], result, score: seats[0].score };
  } catch (error) {
    if (count > 1 && refusedWith(error, 422) && error.errors[0]?.code === "trace_too_large") {
      return trace({ ...game, count: Math.ceil(count / 3) }, signal);
    }
    throw error;
  }
}
