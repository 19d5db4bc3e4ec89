import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { DUELS_AT_ONCE, PROJECT, startBotyard, unpack } from "./checkout.js";
import { playFourMinutes } from "./duel.js";
import { median, sizer } from "./measure.js";
import { report, reportRounds } from "./report.js";
import { evaluate, SCRIPTS, sourceOf } from "./scripts.js";

/** @typedef {Awaited<ReturnType<typeof startBotyard>>} Service */
/** @typedef {Record<string, number>} Figures */

/** What one run measures, on a service that has just started. @type {Record<string, (service: Service) => Promise<Figures>>} */
const WORK = {
  start: async (service) => ({ "seconds until ready": service.readySeconds }),
  scripts: evaluateScripts,
  duels: playDuels,
};

/** The ratios to release 1.1.0 that Botyard aims at. @type {Record<string, import("./report.js").Target>} */
const TARGETS = {
  "seconds until ready": { atMost: 0.6 },
  "jumper.lp, games per CPU-second": { atLeast: 1.6 },
  "planner.lp, games per CPU-second": { atLeast: 3 },
  "duel turns a second, first minute": { atLeast: 1.7 },
  "duel turns a second, fourth minute": { atLeast: 1.5 },
};

const options = /** @type {const} */ ({ quick: { type: "boolean" }, rounds: { type: "string", default: "3" } });
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [commit, ...names] = positionals;
const rounds = Number(values.rounds);
if (!commit || !Number.isInteger(rounds) || rounds < 1 || names.some((name) => !Object.hasOwn(WORK, name))) {
  console.error(`Usage: bench/compare [--quick] [--rounds N] COMMIT [${Object.keys(WORK).join(" | ")}]...`);
  process.exit(2);
}
const size = sizer(values.quick ?? false);
const sides = [PROJECT, unpack(commit)];

// Under root, Botyard's own PostgreSQL runs as another user, who must get into this folder.
const scratch = mkdtempSync(join(tmpdir(), "botyard-compare-"));
chmodSync(scratch, 0o755);
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));

let peak = 0;
for (const name of names.length ? names : Object.keys(WORK)) {
  console.log(`\n${name}`);
  /** @type {Figures[][]} */
  const runs = [[], []];
  for (let round = 0; round < rounds; round++) {
    // Each side goes first in turn, so that a machine that drifts one way favours neither.
    for (const side of round % 2 ? [1, 0] : [0, 1]) runs[side].push(await measure(side, WORK[name]));
  }
  for (const figure of Object.keys(runs[0][0])) {
    const [ours, theirs] = runs.map((side) => side.map((run) => run[figure]));
    const ratios = ours.map((value, round) => value / theirs[round]);
    report(`${figure}, median ratio`, median(ratios), TARGETS[figure]);
    reportRounds({ "this checkout": ours, [commit]: theirs, ratio: ratios });
  }
}
console.log("\nall of the above");
report("most resident in this checkout, with a 256 MiB heap, MiB", peak, { atMost: 400 });
process.exit();

/**
 * One run, on a database that an earlier start has made and that holds no game.
 * @param {number} side
 * @param {(service: Service) => Promise<Figures>} work
 */
async function measure(side, work) {
  const settings = { BOTYARD_DATA_DIR: join(scratch, "data") };
  await (await startBotyard(sides[side], 0, settings)).stop();
  const service = await startBotyard(sides[side], DUELS_AT_ONCE, settings);
  const figures = await work(service);
  if (side === 0) peak = Math.max(peak, service.peakMebibytes());
  await service.stop();
  rmSync(settings.BOTYARD_DATA_DIR, { recursive: true });
  return figures;
}

/**
 * Both sides play the same games, so games stand for turns. Each script is new to the service, which has warmed up on
 * a copy of it, so the cost of compiling it counts.
 * @param {Service} service
 */
async function evaluateScripts(service) {
  /** @type {Figures} */
  const figures = {};
  for (const { name, games } of SCRIPTS) {
    await evaluate(service.pairs[0], `${sourceOf(name)}\nwarming_up = 1`, size(games));
    const before = service.cpuSeconds();
    await evaluate(service.pairs[0], sourceOf(name), size(games));
    figures[`${name}, games per CPU-second`] = size(games) / (service.cpuSeconds() - before);
  }
  return figures;
}

/** @param {Service} service */
async function playDuels(service) {
  const { first, fourth } = await playFourMinutes(service.pairs, size);
  return {
    "duel turns a second, first minute": first.perSecond / 2,
    "duel turns a second, fourth minute": fourth.perSecond / 2,
    "most resident, MiB": service.peakMebibytes(),
  };
}
