/** @import {ProgramRequest, Result, Simulation, Turn} from "botyard-api" */
import { post } from "../api/client.js";
import { refusedWith } from "../api/problem.js";

/**
 * Has the server play a game and list every turn with its variables. If that is too much, it plays fewer turns.
 * @param {{type: string, programs: ProgramRequest[], seed: string, rules?: object, count: number}} game
 * @param {AbortSignal} signal
 * @returns {Promise<{turns: Turn[], result?: Result, scores: number[]}>} the turns begin with the starting position
 */
export async function trace(game, signal) {
  const { type, programs, seed, rules, count } = game;
  try {
    const request = { type, seed, count, trace: true, programs, [type]: { rules } };
    /** @type {Simulation} */
    const { start, turns = [], result, seats } = await post("/simulations", request, { signal });
    return { turns: [/** @type {Turn} */ (start), ...turns], result, scores: seats.map(({ score }) => score) };
  } catch (error) {
    if (count > 1 && refusedWith(error, 422) && error.errors[0]?.code === "trace_too_large") {
      return trace({ ...game, count: Math.ceil(count / 3) }, signal);
    }
    throw error;
  }
}
