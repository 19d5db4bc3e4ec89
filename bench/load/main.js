import { parseArgs } from "node:util";
import { Bench } from "./bench.js";
import { Postgres } from "./postgres.js";

/** Those that leave much in the shared database come last. */
const SCENARIOS = [
  "footprint",
  "evaluation",
  "steps",
  "contest",
  "duels",
  "pgbench",
  "long-game",
  "deadlines",
  "waiters",
  "scale",
];

const { values, positionals } = parseArgs({ options: { quick: { type: "boolean" } }, allowPositionals: true });
const unknown = positionals.find((name) => !SCENARIOS.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${SCENARIOS.join(", ")}.`);
  process.exit(2);
}

const postgres = new Postgres();
process.on("exit", () => postgres.stop());
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));
await postgres.start();

const bench = new Bench(postgres, values.quick ?? false);
for (const name of SCENARIOS.filter((each) => positionals.length === 0 || positionals.includes(each))) {
  console.log(`\n${name}`);
  await (await import(`./scenarios/${name}.js`)).run(bench);
}
await bench.finish();
process.exit();
