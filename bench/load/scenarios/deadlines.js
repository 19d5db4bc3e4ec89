import { setTimeout as sleep } from "node:timers/promises";
import { PROGRAM } from "../duel.js";
import { shareOut } from "../measure.js";
import { report } from "../report.js";

const GAMES = 5000;
const SECONDS = 10;
const TURN_SECONDS = 86_400;
const PATIENCE_SECONDS = 300;

/**
 * Duels with both drafts saved, whose deadlines all fall in one second, beside turns that clients submit.
 * @param {import("../bench.js").Bench} bench
 */
export async function run(bench) {
  const service = await bench.warmService();
  const submitted = (await bench.playDuels(service, SECONDS)).perSecond / 2;
  const games = await shareOut(service.pairs, bench.size(GAMES), async (pair) => ({
    pair,
    id: (await pair.begin({ turnSeconds: TURN_SECONDS })).id,
  }));
  const theseGames = `public_id = any('{${games.map((game) => game.id)}}')`;

  // The first turn warms the clock's code up.
  let seconds = NaN;
  for (const turn of [1, 2]) {
    await Promise.all(
      service.pairs.map(async (pair) => {
        for (const { id } of games.filter((game) => game.pair === pair)) {
          for (const seat of [0, 1]) await pair.send(seat, "PUT", `/games/${id}/turns/${turn}/drafts/${seat}`, PROGRAM);
        }
      }),
    );
    seconds = await runDeadlines(service.database, theseGames, turn);
  }
  const [{ drafts }] = await service.database.query(
    `select count(*) as drafts from move join game on id = game_id where ${theseGames} and origin = 'DRAFT'`,
  );
  report("submitted turns a second", submitted);
  report("turns a second by the clock", games.length / seconds);
  report("ratio", games.length / seconds / submitted, { atLeast: 1 });
  report("drafts lost or played twice", Math.abs(Number(drafts) - 4 * games.length), { atMost: 0 });
}

/**
 * Moves the deadlines into one second, and gives the seconds from its start until the last turn ran.
 * @param {import("../postgres.js").Database} database
 * @param {string} theseGames
 * @param {number} turn
 */
async function runDeadlines(database, theseGames, turn) {
  const [{ first }] = await database.query(`
    with due as (select id, now() + interval '2 seconds' + random() * interval '1 second' as at from game where ${theseGames}),
      moved as (update game set deadline = at, wake_at = at from due where game.id = due.id)
    select extract(epoch from now()) + 2 as first`);
  for (let waited = 0; waited < PATIENCE_SECONDS; waited += 2) {
    await sleep(2000);
    // A new deadline counts from when the turn ran.
    const [{ slowest, last }] = await database.query(
      `select min(turn) as slowest, extract(epoch from max(deadline)) - ${TURN_SECONDS} as last from game where ${theseGames}`,
    );
    if (slowest > turn) return last - first;
  }
  throw new Error("Some deadlines never ran");
}
