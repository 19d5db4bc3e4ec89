// Runs an app through the generated TypeScript client. .ci/clients checks it against the client's types, and runs it
// with the service's address.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import * as api from "./botyard/index.js";

const basePath = process.argv[2];

/** @param {string | undefined} accessToken */
function holderOf(accessToken) {
  return new api.Configuration({ basePath, accessToken });
}

const operator = new api.OperatorApi(holderOf(process.env.BOTYARD_OPERATOR_KEY));
// The service has no such page, so each webhook fails.
const made = await operator.createApp({ appRequest: { name: "TypeScript", webhookUrl: `${basePath}/no-receiver` } });
const backend = holderOf(made.apiKey);
const app = new api.AppsApi(backend);
const hosted = new api.GamesApi(backend);

/** @param {string} externalId */
async function user(externalId) {
  const player = await app.saveAppPlayer({ externalId, renameRequest: { name: "User" } });
  assert.deepEqual(await app.getAppPlayer({ externalId }), player);
  const browser = holderOf((await app.issueToken({ externalId })).token);
  return { id: player.id, games: new api.GamesApi(browser), turns: new api.TurnsApi(browser) };
}

async function duel() {
  const ada = await user("ada");
  const bob = await user("site|b/ö");
  const { id, createdAt } = await hosted.createGame({
    gameRequest: {
      type: "mining",
      seats: [{ player: ada.id }, { player: bob.id }],
      mining: { rules: { turnSeconds: 0 } },
      metadata: { room: "7" },
    },
  });
  assert.equal((await hosted.listGames({ metadata: ["room:7"] })).items[0].id, id);
  const slot = { id, turn: 1, seat: 0 };
  const draftRequest = { source: "loop", editorState: "<xml/>" };
  assert.ok((await ada.turns.saveDraft({ ...slot, draftRequest })).errors?.length);
  assert.equal((await ada.turns.getDraft(slot)).editorState, "<xml/>");
  await new api.TurnsApi(backend).advanceGame({ id });
  await bob.games.resignGame({ id });
  assert.equal((await new api.PlayersApi(backend).getProfile({ playerId: ada.id })).results[0].wins, 1);

  const rematch = await ada.games.askForRematch({ id });
  assert.equal((await hosted.getRematch({ id })).id, rematch.id);
  assert.equal((await bob.games.declineGame({ id: rematch.id })).result?.reason, "declined");
  const lines = (await (await hosted.exportGames({ since: createdAt, turns: true })).text()).trimEnd().split("\n");
  assert.deepEqual(
    lines.map((line) => JSON.parse(line).id),
    [id, rematch.id],
  );
}

async function hear() {
  const { items, nextCursor } = await app.readFeed({ limit: 3 });
  assert.deepEqual(
    items.map((event) => event.type),
    ["game.started", "turn.finished", "game.finished"],
  );
  assert.deepEqual(items[2].game.metadata, { room: "7" });
  assert.equal((await app.readFeed({ cursor: nextCursor, wait: 30 })).items[0].game.result?.reason, "declined");
  let failed;
  while (!(failed = (await app.listFailedDeliveries()).items.at(0))) {
    await setTimeout(100);
  }
  assert.match(failed.failure, /404/);
  await app.resendEvent({ eventId: failed.eventId });
}

async function removeAUser() {
  await app.revokeTokens({ externalId: "ada" });
  await app.deleteAppPlayer({ externalId: "ada" });
  assert.deepEqual(
    (await app.listAppPlayers()).items.map((player) => player.externalId),
    ["site|b/ö"],
  );
}

async function operate() {
  const appId = made.id;
  await operator.changeApp({ appId, appChangeRequest: { name: "Renamed" } });
  assert.equal((await app.getMyApp()).name, "Renamed");
  assert.match(String((await operator.replaceAppKey({ appId })).apiKey), /^bya_/);
  const { webhookSecret } = await operator.replaceWebhookSecret({ appId, replacementRequest: { overlapSeconds: 0 } });
  assert.match(String(webhookSecret), /^whsec_/);
  await operator.blockApp({ appId });
  assert.ok((await operator.getApp({ appId })).blocked);
  await operator.unblockApp({ appId });
  assert.equal((await operator.listApps()).items.find((listed) => listed.id === appId)?.blocked, false);
  await operator.deleteApp({ appId });
}

assert.ok((await app.changeMyApp({ appSettingsRequest: { turnEvents: true } })).turnEvents);
await duel();
await hear();
await removeAUser();
await operate();
console.log("TypeScript ran an app.");
