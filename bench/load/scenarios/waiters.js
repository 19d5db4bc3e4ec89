import { setTimeout as sleep } from "node:timers/promises";
import { Connection } from "../connection.js";
import { shareOut, Timings } from "../measure.js";
import { report } from "../report.js";

const WAITERS = 5000;
const SECONDS = 15;
const WAKE_UPS = 1000;
const CONNECTING_AT_ONCE = 25;
const PAUSE_MS = 5;

/** @typedef {import("../bench.js").Service} Service */

/**
 * Submissions with and without clients that wait on other games, and how soon those hear of a turn.
 * @param {import("../bench.js").Bench} bench
 */
export async function run(bench) {
  const service = await bench.warmService();
  const games = await shareOut(service.pairs, bench.size(WAITERS), (pair) => pair.begin({ turnSeconds: 0 }));

  const before = await bench.playDuels(service, SECONDS);
  let leave = await waitOn(service, games);
  const crowded = await bench.playDuels(service, SECONDS);
  const sameInstance = await wakeUps(service, service, bench.size(WAKE_UPS));
  await leave();
  const after = await bench.playDuels(service, SECONDS);

  const second = await bench.start(service.database);
  await wakeUps(service, second, bench.size(WAKE_UPS));
  leave = await waitOn(second, games);
  const otherInstance = await wakeUps(service, second, bench.size(WAKE_UPS));
  await leave();
  await second.stop();

  const alone = (before.perSecond + after.perSecond) / 2;
  report("submissions a second, none waiting", alone);
  report("with 5,000 waiting, beside that", crowded.perSecond / alone, { atLeast: 0.8 });
  report("a waiter hears of its turn, same instance, p99, ms", sameInstance.percentile(99), { atMost: 100 });
  report("a waiter hears of its turn, other instance, p99, ms", otherInstance.percentile(99), { atMost: 100 });
}

/**
 * Keeps one long poll open on each game, and gives the way to end them.
 * @param {Service} service
 * @param {{id: string, version: number}[]} games
 */
async function waitOn(service, games) {
  let leaving = false;
  const connections = await shareOut(Array(CONNECTING_AT_ONCE).fill(null), games.length, async (_, index) => {
    const connection = new Connection(service.port);
    const path = `/v1/games/${games[index]?.id}?afterVersion=${games[index]?.version}`;
    await connection.send("GET", path);
    (async () => {
      while (!leaving) await connection.send("GET", `${path}&wait=60`);
    })().catch((failure) => {
      if (!leaving) throw failure;
    });
    return connection;
  });
  await sleep(1000);
  return () => {
    leaving = true;
    connections.forEach((connection) => connection.close());
    return sleep(1000);
  };
}

/**
 * Times turns, one at a time, from just before the last submission is sent until a waiter has the new snapshot.
 * @param {Service} playedOn
 * @param {Service} watchedOn
 * @param {number} count
 */
async function wakeUps(playedOn, watchedOn, count) {
  const timings = new Timings();
  const watcher = new Connection(watchedOn.port);
  await shareOut(playedOn.pairs.slice(0, 1), Math.ceil(count / 10), async (pair) => {
    for (let game = await pair.begin(); game.status === "active";) {
      const half = await pair.submit(game, 0);
      const heard = watcher.send("GET", `/v1/games/${half.id}?afterVersion=${half.version}&wait=60`);
      await sleep(PAUSE_MS);
      [game] = await Promise.all([timings.time(() => heard), pair.submit(half, 1)]);
      if (game.version <= half.version) throw new Error("A waiter never heard of its turn");
    }
  });
  watcher.close();
  return timings;
}
