import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Timings } from "./measure.js";

export const SEED = "bench";
export const SCRIPTS = [
  { name: "jumper.lp", games: 60_000, target: 1_200_000 },
  { name: "planner.lp", games: 15_000, target: 270_000 },
];

const inProject = (/** @type {string} */ path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const fileOf = (/** @type {string} */ script) => inProject(`src/test/resources/conformance/scripts/${script}`);

/** @param {string} script */
export function sourceOf(script) {
  return readFileSync(fileOf(script), "utf8");
}

/**
 * Plays the games of an evaluation on the bare engine.
 * @param {string} script
 * @param {string} seed
 * @param {number} games
 * @returns {Promise<{turns: number, mean: number, seconds: number}>}
 */
export async function playAlone(script, seed, games) {
  const classPath = ["app/*", "lib/main/*"].map((jars) => inProject(`target/quarkus-app/${jars}`)).join(":");
  const java = ["-Xmx256m", "-cp", classPath, inProject("bench/load/EngineAlone.java")];
  const { stdout } = await promisify(execFile)("java", [...java, fileOf(script), seed, String(games)]);
  return JSON.parse(stdout);
}

/**
 * Times an evaluation, from its request to its summary.
 * @param {import("./duel.js").Pair} pair
 * @param {string} source
 * @param {number} games
 */
export async function evaluate(pair, source, games) {
  const timings = new Timings();
  const { summary } = await timings.time(async () => {
    const request = { type: "escape", program: { source }, games, seed: SEED };
    let evaluation = await pair.send(0, "POST", "/evaluations", request);
    while (["queued", "running"].includes(evaluation.status)) {
      evaluation = await pair.send(0, "GET", `/evaluations/${evaluation.id}?wait=60`);
    }
    return evaluation;
  });
  return { mean: summary.mean, seconds: timings.mean() / 1000 };
}
