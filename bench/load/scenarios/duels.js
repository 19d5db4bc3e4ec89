import { fileURLToPath } from "node:url";
import { repeatFor } from "../measure.js";
import { PeerPair } from "../peer/pair.js";
import { freePort, startServer } from "../processes.js";
import { report } from "../report.js";

const SECONDS = 30;
const PEER_WARM_UP_SECONDS = 15;

/**
 * Whole duels on Botyard, then the same duels on boardgame.io with the same PostgreSQL.
 * @param {import("../bench.js").Bench} bench
 */
export async function run(bench) {
  const service = await bench.warmService();
  const ours = await bench.playDuels(service, SECONDS);
  const theirs = await playOnPeer(bench, service);

  report("Botyard, turns a second", ours.perSecond / 2);
  report("boardgame.io, turns a second", theirs.perSecond / 2);
  report("ratio", ours.perSecond / theirs.perSecond, { atLeast: 4 });
  report("Botyard, p99 of a submission, ms", ours.timings.percentile(99));
  report("boardgame.io, p99 of a submission, ms", theirs.timings.percentile(99));
  report("ratio", ours.timings.percentile(99) / theirs.timings.percentile(99), { atMost: 1 / 3 });
}

/**
 * @param {import("../bench.js").Bench} bench
 * @param {import("../bench.js").Service} service
 */
async function playOnPeer(bench, service) {
  const peer = await startServer(process.execPath, [fileURLToPath(new URL("../peer/server.js", import.meta.url))], {
    NODE_ENV: "production",
    PORT: String(await freePort()),
    DATABASE_URL: (await bench.postgres.newDatabase()).url,
  });
  const pairs = await Promise.all(
    service.pairs.map(async (pair) => new PeerPair(peer.port, (await pair.begin()).mining.board)),
  );
  const play = (/** @type {number} */ seconds) =>
    repeatFor(pairs, bench.size(seconds), (pair, timings) => pair.playDuel(timings));
  await play(PEER_WARM_UP_SECONDS);
  const result = await play(SECONDS);
  pairs.forEach((pair) => pair.close());
  await peer.stop();
  return result;
}
