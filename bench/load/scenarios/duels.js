import { fileURLToPath } from "node:url";
import { playFourMinutes } from "../duel.js";
import { PeerPair } from "../peer/pair.js";
import { freePort, startServer } from "../processes.js";
import { report } from "../report.js";

/**
 * Four minutes of whole duels from a cold start: on Botyard, then on boardgame.io with the same PostgreSQL, and then on
 * boardgame.io in memory.
 * @param {import("../bench.js").Bench} bench
 */
export async function run(bench) {
  const service = await bench.warmService();
  const ours = service.minutes;
  const stored = await playOnPeer(bench, service, (await bench.postgres.newDatabase()).url);
  const inMemory = await playOnPeer(bench, service, "");

  for (const minute of /** @type {const} */ (["first", "fourth"])) {
    const [own, theirs, fastest] = [ours, stored, inMemory].map((side) => side[minute].perSecond / 2);
    report(`${minute} minute: Botyard, turns a second`, own);
    report("boardgame.io on PostgreSQL", theirs);
    report("ratio", own / theirs, minute === "fourth" ? { atLeast: 4 } : undefined);
    report("boardgame.io in memory", fastest);
    report("ratio", own / fastest, minute === "fourth" ? { atLeast: 1 } : undefined);
  }
  const [own, theirs] = [ours, stored].map((side) => side.fourth.timings.percentile(99));
  report("fourth minute: Botyard, p99 of a submission, ms", own);
  report("boardgame.io on PostgreSQL", theirs);
  report("ratio", own / theirs, { atMost: 1 / 3 });
}

/**
 * @param {import("../bench.js").Bench} bench
 * @param {import("../bench.js").Service} service
 * @param {string} databaseUrl Empty for the peer's store in memory.
 */
async function playOnPeer(bench, service, databaseUrl) {
  const peer = await startServer(process.execPath, [fileURLToPath(new URL("../peer/server.js", import.meta.url))], {
    NODE_ENV: "production",
    PORT: String(await freePort()),
    DATABASE_URL: databaseUrl,
  });
  const pairs = await Promise.all(
    service.pairs.map(async (pair) => new PeerPair(peer.port, (await pair.begin()).mining.board)),
  );
  const minutes = await playFourMinutes(pairs, bench.size);
  pairs.forEach((pair) => pair.close());
  await peer.stop();
  return minutes;
}
