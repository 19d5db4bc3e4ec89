import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { report } from "../report.js";

const CLIENT = fileURLToPath(new URL("../steps.py", import.meta.url));
const SECONDS_A_ROUND = 4;

/**
 * Escape games that a plain Python client steps: 1,024 in a request, and one simulation in a request.
 * @param {import("../bench.js").Bench} bench
 */
export async function run(bench) {
  const service = await bench.start(await bench.postgres.newDatabase());
  const seconds = bench.size(SECONDS_A_ROUND * 1000) / 1000;
  const { stdout } = await promisify(execFile)("python3", [CLIENT, String(service.port), String(seconds)]);
  await service.stop();
  /** @type {Record<string, [number, number]>} */
  const rates = JSON.parse(stdout);
  for (const [client, [simulations, batches]] of Object.entries(rates)) {
    report(`${client}: one simulation a request, steps a second`, simulations);
    report("batches of 1,024, steps a second", batches);
    report("batches beside simulations", batches / simulations, { atLeast: 40 });
  }
}
