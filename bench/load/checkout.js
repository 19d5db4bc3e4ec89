import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Pair } from "./duel.js";
import { many } from "./measure.js";
import { startServer } from "./processes.js";

/** The folder of the project as it stands. */
export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));

export const DUELS_AT_ONCE = 32;

/**
 * Unpacks a commit below `target`, where its build is kept for the next time, and gives the folder.
 * @param {string} name
 */
export function unpack(name) {
  const git = (/** @type {string[]} */ ...args) => execFileSync("git", args, { cwd: PROJECT, maxBuffer: 2 ** 30 });
  const commit = String(git("rev-parse", "--verify", "--end-of-options", `${name}^{commit}`)).trim();
  const folder = join(PROJECT, "target/compared", commit);
  if (!existsSync(join(folder, "run"))) {
    mkdirSync(folder, { recursive: true });
    execFileSync("tar", ["--extract", "--touch"], { cwd: folder, input: git("archive", commit) });
  }
  return folder;
}

/**
 * Starts Botyard as its users do, which builds it if need be, and registers the players of the duels.
 * @param {string} project
 * @param {number} duels
 * @param {Record<string, string>} settings
 */
export async function startBotyard(project, duels, settings) {
  const server = await startServer(join(project, "run"), [], {
    JDK_JAVA_OPTIONS: "-Xmx256m",
    QUARKUS_HTTP_HOST: "127.0.0.1",
    QUARKUS_HTTP_PORT: "0",
    BOTYARD_RATE_LIMIT_ENABLED: "false",
    ...settings,
  });
  const pairs = await many(duels, () => Pair.register(server.port));
  const stop = () => {
    pairs.forEach((pair) => pair.connection.close());
    return server.stop();
  };
  return { ...server, pairs, stop };
}
