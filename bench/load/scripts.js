import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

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
  const java = ["-Xmx256m", "-cp", inProject("target/quarkus-app/app/*"), inProject("bench/load/EngineAlone.java")];
  const { stdout } = await promisify(execFile)("java", [...java, fileOf(script), seed, String(games)]);
  return JSON.parse(stdout);
}
