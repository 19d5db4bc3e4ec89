import { shareOut, Timings } from "../measure.js";
import { report } from "../report.js";
import { playAlone, sourceOf } from "../scripts.js";

const SCRIPT = "planner.lp";
const ENTRANTS = 200;
const SEEDS = 1000;
const GAMES_ALONE = 20_000;

/**
 * An escape contest from its close to its standings, beside the bare engine. Each has one thread for scripts.
 * @param {import("../bench.js").Bench} bench
 */
export async function run(bench) {
  const service = await bench.start(await bench.postgres.newDatabase(), { BOTYARD_COMPUTE_THREADS: "1" });
  const entrants = bench.size(ENTRANTS);
  const { seconds, seed, scores } = await hold(service, entrants);
  await service.stop();

  const { turns, mean } = await playAlone(SCRIPT, seed, SEEDS);
  if (scores.length === 0 || scores.some((score) => !(Math.abs(score - mean) <= 0.01))) {
    throw new Error("The contest scored otherwise than the engine");
  }
  const alone = await playAlone(SCRIPT, seed, bench.size(GAMES_ALONE));
  const needed = (entrants * turns * alone.seconds) / alone.turns;
  report("200 scripts on 1,000 seeds each, s", seconds);
  report("the engine alone, s", needed);
  report("ratio", seconds / needed, { atMost: 1.2 });
}

/**
 * @param {import("../bench.js").Service} service
 * @param {number} entrants
 * @returns {Promise<{seconds: number, seed: string, scores: number[]}>}
 */
async function hold({ pairs }, entrants) {
  const [organiser] = pairs;
  const { id, code } = await organiser.send(0, "POST", "/contests", { name: "Class", type: "escape", games: SEEDS });
  await shareOut(pairs, entrants, async ({ connection }, number) => {
    const { apiKey } = await connection.send("POST", "/v1/players", undefined, { name: `Entrant ${number}` });
    await connection.send("POST", "/v1/contests/join", apiKey, { code });
    await connection.send("PUT", `/v1/contests/${id}/entry`, apiKey, { source: `# ${number}\n${sourceOf(SCRIPT)}` });
  });

  const timings = new Timings();
  const { escape } = await timings.time(async () => {
    let contest = await organiser.send(0, "POST", `/contests/${id}/close`);
    while (contest.status !== "finished") contest = await organiser.send(0, "GET", `/contests/${id}?wait=60`);
    return contest;
  });
  const { items } = await organiser.send(0, "GET", `/contests/${id}/standings?limit=100`);
  const scores = items.map((/** @type {{score: number}} */ standing) => standing.score);
  return { seconds: timings.mean() / 1000, seed: escape.seed, scores };
}
