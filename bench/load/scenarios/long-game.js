import { Timings } from "../measure.js";
import { report } from "../report.js";

const ROUNDS = 12;
const WARM_UP_ROUNDS = 6;
const SPAN = 100;
const LAST_TURN = 3000;
const GAME = { type: "escape", escape: { rules: { robotsPerLevel: 0, turnLimit: LAST_TURN } } };

/** @typedef {{play: Timings, page: Timings, single: Timings}} Costs */

/**
 * The last hundred turns of the longest game beside its first hundred.
 * @param {import("../bench.js").Bench} bench
 */
export async function run(bench) {
  const [pair] = (await bench.warmService()).pairs;
  if (!pair) throw new Error("No client");
  await measure(pair, bench.size(WARM_UP_ROUNDS));
  const { early, late } = await measure(pair, bench.size(ROUNDS));
  for (const [kind, name] of /** @type {const} */ ([
    ["play", "playing a turn"],
    ["page", "reading them as a page"],
    ["single", "reading one"],
  ])) {
    report(`turns 1-100, ${name}, median, ms`, early[kind].percentile(50));
    report("turns 2,901-3,000 beside that", late[kind].percentile(50) / early[kind].percentile(50), { atMost: 1.5 });
  }
}

/**
 * @param {import("../duel.js").Pair} pair
 * @param {number} rounds
 */
async function measure(pair, rounds) {
  const costs = () => ({ play: new Timings(), page: new Timings(), single: new Timings() });
  const [early, late] = [costs(), costs()];
  for (let round = 0; round < rounds; round++) {
    const { id } = await pair.send(0, "POST", "/games", GAME);
    await playAndRead(pair, id, 0, early);
    await pair.send(0, "POST", `/games/${id}/advance`, { count: LAST_TURN - 2 * SPAN });
    await playAndRead(pair, id, LAST_TURN - SPAN, late);
  }
  return { early, late };
}

/**
 * @param {import("../duel.js").Pair} pair
 * @param {string} id
 * @param {number} afterTurn
 * @param {Costs} costs
 */
async function playAndRead(pair, id, afterTurn, costs) {
  const turns = Array.from({ length: SPAN }, (_, index) => `/games/${id}/turns/${afterTurn + index + 1}`);
  for (const turn of turns) await costs.play.time(() => pair.send(0, "PUT", `${turn}/programs/0`, { move: "east" }));
  for (const turn of turns) await costs.single.time(() => pair.send(0, "GET", turn));
  for (let repeat = 0; repeat < 10; repeat++) {
    await costs.page.time(() => pair.send(0, "GET", `/games/${id}/turns?afterTurn=${afterTurn}&limit=${SPAN}`));
  }
}
