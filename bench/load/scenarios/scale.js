import { randomInt } from "node:crypto";
import { copyDuel, publicIdOfCopy } from "../copies.js";
import { repeatFor, Timings } from "../measure.js";
import { report } from "../report.js";

const FEWER = 100_000;
const MORE = 1_000_000;
const CLIENTS = 4;
const SECONDS = 20;
const LISTS = ["", "?player=me", "?status=waiting", "?type=escape", "?type=mining&status=finished"];

/** @typedef {import("../bench.js").Bench} Bench */
/** @typedef {import("../bench.js").Service} Service */

/**
 * The p99 of submitting, reading and listing with a million stored games, beside that with a tenth as many.
 * @param {Bench} bench
 */
export async function run(bench) {
  const service = await bench.warmService();
  const copies = await fill(service, bench.size(FEWER));
  await measure(bench, service, copies);
  const fewer = await measure(bench, service, copies);
  const more = await measure(bench, service, await fill(service, bench.size(MORE)));
  for (const kind of /** @type {const} */ (["submit", "snapshot", "list"])) {
    report(`100,000 games, ${kind}, p99, ms`, fewer[kind].percentile(99));
    report("1,000,000 games beside that", more[kind].percentile(99) / fewer[kind].percentile(99), { atMost: 1.3 });
  }
}

/**
 * Copies a finished duel until so many games are stored, and gives the number of all copies.
 * @param {Service} service
 * @param {number} games
 */
async function fill({ database }, games) {
  const [{ stored, model }] = await database.query(
    "select count(*) as stored, min(id) filter (where end_reason = 'turn_limit' and type = 'mining') as model from game",
  );
  const wanted = Math.max(1, games - Number(stored));
  return (await copyDuel(database, model, wanted)) + wanted;
}

/**
 * Each client plays a duel, and then reads stored games at random and lists games.
 * @param {Bench} bench
 * @param {Service} service
 * @param {number} copies
 */
async function measure(bench, service, copies) {
  const [snapshot, list] = [new Timings(), new Timings()];
  const { timings: submit } = await repeatFor(
    service.pairs.slice(0, CLIENTS),
    bench.size(SECONDS),
    async (pair, timings) => {
      await pair.playDuel(timings);
      for (const query of [...LISTS, ...LISTS]) {
        await snapshot.time(() => pair.send(0, "GET", `/games/${publicIdOfCopy(randomInt(copies))}`));
        await list.time(() => pair.send(0, "GET", `/games${query}`));
      }
    },
  );
  return { submit, snapshot, list };
}
