import { createHash, randomInt } from "node:crypto";
import { many, repeatFor, Timings } from "../measure.js";
import { report } from "../report.js";

const FEWER = 100_000;
const MORE = 1_000_000;
const PLAYERS = 10_000;
const CLIENTS = 4;
const SECONDS = 20;
const LISTS = ["", "?player=me", "?status=waiting", "?type=escape", "?type=mining&status=finished"];

/** Far above the ids that the service gives out. */
const FIRST_COPY = 1_000_000_000;

/** @typedef {import("../bench.js").Bench} Bench */
/** @typedef {import("../bench.js").Service} Service */

/**
 * The p99 of submitting, reading and listing with a million stored games, beside that with a tenth as many.
 * @param {Bench} bench
 */
export async function run(bench) {
  const service = await bench.warmService();
  await service.database.query(
    `insert into player (id, public_id, name)
     select ${FIRST_COPY} + n, gen_random_uuid(), 'Copy' from generate_series(0, ${PLAYERS}) n`,
  );
  const copies = await fill(service, bench.size(FEWER), 0);
  await measure(bench, service, copies);
  const fewer = await measure(bench, service, copies);
  const more = await measure(bench, service, await fill(service, bench.size(MORE), copies));
  for (const kind of /** @type {const} */ (["submit", "snapshot", "list"])) {
    report(`100,000 games, ${kind}, p99, ms`, fewer[kind].percentile(99));
    report("1,000,000 games beside that", more[kind].percentile(99) / fewer[kind].percentile(99), { atMost: 1.3 });
  }
}

/**
 * Copies a finished duel, with all its rows, until so many games are stored. Gives the number of copies.
 * @param {Service} service
 * @param {number} games
 * @param {number} copies How many there are already.
 */
async function fill({ database }, games, copies) {
  const [{ stored, model }] = await database.query(
    "select count(*) as stored, min(id) filter (where end_reason = 'turn_limit' and type = 'mining') as model from game",
  );
  const wanted = Math.max(1, games - Number(stored));
  const id = `${FIRST_COPY} + n`;
  const player = (/** @type {string} */ seat) => `${FIRST_COPY} + (n + ${seat}) % ${PLAYERS}`;
  /** @type {[string, string, Record<string, string>][]} */
  const tables = [
    ["game", "id", { id, public_id: "md5(n::text)::uuid", host_id: player("0") }],
    ["seat", "game_id", { game_id: id, player_id: player("seat") }],
    ["checkpoint", "game_id", { game_id: id }],
    ["move", "game_id", { game_id: id }],
  ];
  await many(tables.length, async (index) => {
    const [table, key, changed] = /** @type {(typeof tables)[0]} */ (tables[index]);
    const columns = await database.query(
      `select attname from pg_attribute where attrelid = '${table}'::regclass and attnum > 0 and not attisdropped order by attnum`,
    );
    await database.query(
      // Foreign keys are not checked, so that the tables can fill side by side.
      "set session_replication_role = replica",
      `insert into ${table} select ${columns.map(({ attname }) => changed[attname] ?? attname)}
       from generate_series(${copies}, ${copies + wanted - 1}) n
         cross join lateral (select * from ${table} where ${key} = ${model} and n >= 0 offset 0) model`,
      `vacuum analyze ${table}`,
    );
  });
  await database.query("checkpoint");
  return copies + wanted;
}

/**
 * Each client plays a duel, and then reads stored games at random and lists games.
 * @param {Bench} bench
 * @param {Service} service
 * @param {number} copies
 */
async function measure(bench, service, copies) {
  const [snapshot, list] = [new Timings(), new Timings()];
  const { timings: submit } = await repeatFor(service.pairs.slice(0, CLIENTS), bench.size(SECONDS), async (pair, timings) => {
    await pair.playDuel(timings);
    for (const query of [...LISTS, ...LISTS]) {
      await snapshot.time(() => pair.send(0, "GET", `/games/${copyId(randomInt(copies))}`));
      await list.time(() => pair.send(0, "GET", `/games${query}`));
    }
  });
  return { submit, snapshot, list };
}

/** @param {number} number */
function copyId(number) {
  return createHash("md5")
    .update(String(number))
    .digest("hex")
    .replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
