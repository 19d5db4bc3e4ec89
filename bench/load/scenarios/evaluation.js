import { report } from "../report.js";
import { evaluate, playAlone, SCRIPTS, SEED, sourceOf } from "../scripts.js";

/** @typedef {import("../bench.js").Bench} Bench */

/**
 * Whole escape games through an evaluation, from the request to its summary, on one compute thread and on two.
 * @param {Bench} bench
 */
export async function run(bench) {
  const one = await evaluateAll(bench, 1);
  const two = await evaluateAll(bench, 2);
  for (const [index, { name, games, target }] of SCRIPTS.entries()) {
    // The summary counts no turns, so the engine plays the same games again.
    const { turns, mean } = await playAlone(name, SEED, bench.size(games));
    if ([one, two].some((runs) => Math.abs(runs[index].mean - mean) > 0.01))
      throw new Error(`${name} scored otherwise`);
    report(`${name}, one thread, turns a second`, turns / one[index].seconds, { atLeast: target });
    report("two threads beside that", one[index].seconds / two[index].seconds, { atLeast: 1.7 });
  }
}

/**
 * @param {Bench} bench
 * @param {number} threads
 */
async function evaluateAll(bench, threads) {
  const service = await bench.start(await bench.postgres.newDatabase(), { BOTYARD_COMPUTE_THREADS: String(threads) });
  const results = [];
  for (const { name, games } of SCRIPTS) await evaluate(service.pairs[0], sourceOf(name), bench.size(games));
  for (const { name, games } of SCRIPTS)
    results.push(await evaluate(service.pairs[0], sourceOf(name), bench.size(games)));
  await service.stop();
  return results;
}
