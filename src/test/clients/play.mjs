// Plays both games through the generated TypeScript client. .ci/clients checks it against the client's types, and
// runs it with the service's address.
import assert from "node:assert/strict";
import * as api from "./botyard/index.js";

const SCRIPT = { source: "move = x_dir" };

const basePath = process.argv[2];
const player = await new api.PlayersApi(new api.Configuration({ basePath })).registerPlayer({
  registrationRequest: { name: "TypeScript" },
});
const configuration = new api.Configuration({ basePath, accessToken: player.apiKey });
const games = new api.GamesApi(configuration);
const turns = new api.TurnsApi(configuration);
const analysis = new api.AnalysisApi(configuration);

/** @param {api.Snapshot} game */
async function checkRecord({ id, result }) {
  assert.ok((await turns.listTurns({ id, limit: 100 })).items[0].events.length > 0);
  const replayRequest = api.ReplayRequestFromJSON(api.ReplayToJSON(await turns.getReplay({ id })));
  const verdict = await analysis.verifyReplay({ replayRequest, trace: true });
  assert.ok(verdict.valid, verdict.detail);
  assert.deepEqual(verdict.result, result);
  const stream = await games.streamGame({ id, afterTurn: 0 });
  assert.match(String(await stream?.text()), /event: end/);
}

async function duel() {
  let game = await games.createGame({
    gameRequest: { type: "mining", seed: "clients", seats: [{ player: "me" }, { bot: "greedy" }] },
  });
  const { id } = game;
  assert.equal((await games.getInbox()).items[0].id, id);
  /** @type {api.ProgramRequest} */
  const programRequest = { blocks: [{ op: "loop", times: 3, body: [{ op: "mine" }, { op: "forward" }] }] };
  const mining = api.MiningSetupFromJSON(api.MiningPositionToJSON(game.mining));
  const tried = await analysis.tryCandidates({
    candidatesRequest: { type: "mining", mining, candidates: [programRequest] },
  });
  assert.ok(tried.results[0].robots[0].x >= 2);
  while (game.status === "active") {
    game = await turns.submitProgram({ id, turn: game.turn, seat: 0, programRequest });
  }
  assert.equal(game.seats[1].outcome, "won");
  await checkRecord(game);
  const refusal = await turns
    .submitProgram({ id, turn: game.turn, seat: 0, programRequest: { source: "left" } })
    .catch((error) => error);
  assert.ok(refusal instanceof api.ResponseError);
  assert.equal(api.ProblemFromJSON(await refusal.response.json()).code, "game_finished");
}

async function escape() {
  const { id } = await games.createGame({ gameRequest: { type: "escape", seed: "clients" } });
  await turns.submitProgram({ id, turn: 1, seat: 0, programRequest: { move: "stay" } });
  await turns.saveDraft({ id, turn: 2, seat: 0, draftRequest: SCRIPT });
  const game = await turns.advanceGame({ id, advanceRequest: { count: 300 } });
  assert.equal(game.status, "finished");
  await checkRecord(game);
}

async function evaluate() {
  const evaluations = new api.EvaluationsApi(configuration);
  const { id } = await evaluations.createEvaluation({
    evaluationRequest: { type: "escape", program: SCRIPT, games: 20 },
  });
  const { summary } = await evaluations.getEvaluation({ evaluationId: id, wait: 60 });
  assert.equal(
    summary?.histogram.reduce((sum, bar) => sum + bar.count, 0),
    20,
  );
  const program = { script: "program = [mine, forward]" };
  const duels = await evaluations.createEvaluation({
    evaluationRequest: { type: "mining", program, opponent: { bot: "greedy" }, games: 20 },
  });
  const {
    wins = 0,
    losses = 0,
    ties = 0,
  } = (await evaluations.getEvaluation({ evaluationId: duels.id, wait: 60 })).summary ?? {};
  assert.equal(wins + losses + ties, 20);
}

async function step() {
  const send = async (/** @type {api.StepItemRequest} */ item) =>
    (await analysis.step({ stepsRequest: { type: "escape", items: [item] } })).results[0];
  const begun = await send({ seed: "clients", rules: { turnLimit: 1 } });
  const ended = await send({ state: begun.state, programs: [{ move: "stay" }] });
  assert.deepEqual([begun.finished, ended.finished, ended.points], [false, true, [ended.escape?.score]]);
}

await duel();
await escape();
await evaluate();
await step();
assert.deepEqual(
  (await games.listGameTypes()).items.map((kind) => kind.type),
  ["mining", "escape"],
);
const competition = new api.CompetitionApi(configuration);
assert.equal((await competition.findMatch({ matchRequest: { type: "mining" } })).status, "waiting");
await competition.withdrawFromMatchmaking();
assert.equal((await competition.listArena({})).items.find(({ bot }) => bot === "greedy")?.score, 1500);
console.log("TypeScript played both games.");
