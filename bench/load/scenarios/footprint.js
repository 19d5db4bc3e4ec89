import { shareOut, Timings } from "../measure.js";
import { report } from "../report.js";

const DUELS = 1000;
const ESCAPE_GAMES = 200;
const STARTS = 5;

/** It lives through all 300 turns, as no robot hunts it. */
const ESCAPE = {
  type: "escape",
  escape: { rules: { robotsPerLevel: 0 } },
  seats: [{ player: "me", program: { source: "move = x_dir\nif x_dir is 0 { move = y_dir }" } }],
};

/**
 * Disk taken by finished games, and the time to start on the database that holds them.
 * @param {import("../bench.js").Bench} bench
 */
export async function run(bench) {
  const database = await bench.postgres.newDatabase();
  const service = await bench.start(database);
  const duel = await kilobytesEach(service, bench.size(DUELS), 10, (pair) => pair.playDuel(new Timings()));
  const escape = await kilobytesEach(service, bench.size(ESCAPE_GAMES), 300, async (pair) => {
    const { id } = await pair.send(0, "POST", "/games", ESCAPE);
    return pair.send(0, "POST", `/games/${id}/advance`, { count: 300 });
  });
  await service.stop();

  const starts = new Timings();
  while (starts.values.length < bench.size(STARTS)) {
    const again = await bench.start(database);
    starts.values.push(again.readySeconds);
    await again.stop();
  }
  report("a finished 10-turn duel, KB", duel, { atMost: 12 });
  report("a 300-turn escape game, KB", escape, { atMost: 50 });
  report("ready on an existing database, median, s", starts.percentile(50), { atMost: 6 });
}

/**
 * @param {import("../bench.js").Service} service
 * @param {number} count
 * @param {number} turns
 * @param {(pair: import("../duel.js").Pair) => Promise<{turn: number}>} play
 */
async function kilobytesEach(service, count, turns, play) {
  const before = await bytesAfterVacuum(service.database);
  const games = await shareOut(service.pairs, count, play);
  if (games.some((game) => game.turn !== turns)) throw new Error(`A game did not last ${turns} turns`);
  return ((await bytesAfterVacuum(service.database)) - before) / count / 1000;
}

/** @param {import("../postgres.js").Database} database */
async function bytesAfterVacuum(database) {
  const [{ bytes }] = await database.query(
    "vacuum",
    "select sum(pg_total_relation_size(relid)) as bytes from pg_stat_user_tables",
  );
  return Number(bytes);
}
