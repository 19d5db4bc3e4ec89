import { execFileSync } from "node:child_process";
import { copyDuel, FIRST_COPY } from "../copies.js";
import { report } from "../report.js";

const SECONDS = 15;
const DUELS_PER_CLIENT = 80;
const TURNS = 10;

/**
 * Submissions over HTTP beside pgbench, which is given the statements that PostgreSQL logged for one turn.
 * @param {import("../bench.js").Bench} bench
 */
export async function run(bench) {
  const service = await bench.warmService();
  const ours = (await bench.playDuels(service, SECONDS)).perSecond;

  const [pair] = service.pairs;
  const [model, logged] = [await pair.begin({ turnSeconds: 86_400 }), await pair.begin({ turnSeconds: 86_400 })];
  const rowId = async (/** @type {{id: string}} */ game) =>
    (await service.database.query(`select id from game where public_id = '${game.id}'`))[0].id;
  const statements = await service.database.statementsDuring(async () => pair.submit(await pair.submit(logged, 0), 1));
  const [clients, duels] = [service.pairs.length, bench.size(DUELS_PER_CLIENT)];
  const first = await copyDuel(service.database, await rowId(model), clients * duels);

  const script = [
    `\\set copy ${first} + :client_id * ${duels} + :step / ${TURNS}`,
    `\\set id ${FIRST_COPY} + :copy`,
    `\\set turn :step % ${TURNS} + 1`,
    "\\set step :step + 1",
    ...submissions(statements, logged.id, await rowId(logged)),
  ].join("\n");
  const options = ["--no-vacuum", "--protocol=prepared", "--define=step=0", "--file=-"];
  const output = execFileSync(
    bench.postgres.program("pgbench"),
    [...options, `--client=${clients}`, `--transactions=${duels * TURNS}`, service.database.url],
    { input: script, encoding: "utf8" },
  );
  const [{ moves }] = await service.database.query(
    `select count(*) as moves from move where game_id >= ${FIRST_COPY + first}`,
  );
  if (Number(moves) !== 2 * clients * duels * TURNS) throw new Error(`pgbench stored ${moves} moves`);

  const theirs = 2 * Number(/tps = ([\d.]+)/.exec(output)?.[1]);
  report("Botyard, submissions a second", ours);
  report("pgbench, submissions a second", theirs);
  report("ratio", ours / theirs, { atLeast: 0.3 });
}

/**
 * The logged turn as lines of a pgbench script, with the same round trips, and variables for the game and the turn.
 * @param {import("../postgres.js").Statement[]} logged
 * @param {string} publicId
 * @param {string} rowId
 */
function submissions(logged, publicId, rowId) {
  const fill = (/** @type {import("../postgres.js").Statement} */ { text, values }) => {
    const filled = [...values];
    const game = text.startsWith("update seat") ? values.length - 2 : text.startsWith("update") ? values.length - 1 : 0;
    if (values[game] === `'${publicId}'`) filled[game] = "md5(:copy::text)::uuid";
    if (values[game] === `'${rowId}'`) filled[game] = ":id";
    if (text.startsWith("insert")) filled[1] = "array[:turn::int, :turn::int]";
    // pgbench would take a colon inside a value for a variable.
    const literals = filled.map((value) =>
      value.startsWith("'") && value.includes(":")
        ? `E${value.replaceAll("\\", "\\\\").replaceAll(":", "\\072")}`
        : value,
    );
    return `${text.replace(/\$(\d+)/g, (_, number) => literals[number - 1])};`;
  };
  const inOneTrip = (/** @type {string[]} */ lines) => ["\\startpipeline", ...lines, "\\endpipeline"];

  const ours = logged.filter(
    ({ text, values }) =>
      text.includes("key_hash") || values.includes(`'${publicId}'`) || values.includes(`'${rowId}'`),
  );
  const second = ours.findLastIndex(({ text }) => text.includes("key_hash"));
  return [ours.slice(0, second), ours.slice(second)].flatMap((statements) => {
    const [key, lock, read, ...writes] = statements.map(fill);
    return [key, ...inOneTrip(["begin;", lock, read]), ...inOneTrip([...writes, "commit;"])];
  });
}
