#!/usr/bin/env node
/** @import {Candidates, Inbox, OpenMiningPosition, Snapshot} from "botyard-api" */
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

const USAGE = `A Mining Duel bot for Node.js.

usage: duel-bot.mjs OPPONENT

  idle, greedy, expert  play one game against that house bot
  rated                 play one rated game against whoever else is looking
  inbox                 accept every invitation and play all your duels, until stopped

BOTYARD_URL names the server (http://localhost:8080), and BOTYARD_KEY your key (a new player's).`;

const API = new URL(process.env.BOTYARD_URL ?? "http://localhost:8080").href.replace(/\/*$/, "/v1");
const HEADERS = new Headers({ "Content-Type": "application/json" });
const WAIT_SECONDS = 30;
const WORTH_RETRYING = [408, 429, 502, 503, 504];

// A leg turns, then digs or walks straight on: whichever of `mine` and `forward` is not needed fails for free.
const TURNS = ["", "left", "right", "loop 2 { left }"];
const LEGS = TURNS.flatMap((turn) => [1, 2, 3, 4, 5, 6, 7].map((steps) => `${turn} loop ${steps} { mine; forward }`));
const LEG_BLOCKS = 3;

// Guesses at what things are worth, in points. Tune them.
/** @type {Record<string, number>} */
const ORE = { c: 5, s: 10, g: 20 };
const ENERGY = 0.15;
const FADE = 0.7; // What is left of an ore's lure after each step away from it.

/** An answer that asking again would not change. */
class Refused extends Error {
  /** @param {number} status @param {string} problem */
  constructor(status, problem) {
    super(`${status} ${problem}`);
    this.status = status;
  }
}

/**
 * Sends a request until it is answered. Each try has the same Idempotency-Key, so nothing is done twice.
 * @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>}
 */
async function call(method, path, body) {
  const request = { method, headers: [...HEADERS, ["Idempotency-Key", randomUUID()]], body: JSON.stringify(body) };
  for (let backoff = 0.25; ; backoff = Math.min(backoff * 2, 4)) {
    let least = 0;
    try {
      const answer = await fetch(API + path, { ...request, signal: AbortSignal.timeout((WAIT_SECONDS + 15) * 1000) });
      if (answer.ok) return await answer.json();
      least = Number(answer.headers.get("Retry-After")) || 0;
      throw new Refused(answer.status, await answer.text());
    } catch (error) {
      if (error instanceof Refused && !WORTH_RETRYING.includes(error.status)) throw error;
      console.error(`${method} ${path}: ${(error instanceof Error && error.cause) || error}; trying again`);
    }
    await sleep(1000 * (least + (backoff * (1 + Math.random())) / 2)); // Jitter keeps bots from all returning at once.
  }
}

/**
 * Rates a position by its points, its energy and the ore nearby.
 * @param {OpenMiningPosition} mining @param {number} seat
 */
function worth({ board, robots }, seat) {
  const me = robots[seat];
  const lures = board.flatMap((row, y) =>
    [...row].flatMap((tile, x) => (tile in ORE ? ORE[tile] * FADE ** (Math.abs(x - me.x) + Math.abs(y - me.y)) : [])),
  );
  return me.score + ENERGY * me.energy + lures.reduce((sum, lure) => sum + lure, 0) / 2;
}

/**
 * Has the server play every program of up to two legs, and picks the one that ends best.
 * @param {Snapshot} game @param {number} seat
 */
async function choose({ turn, mining }, seat) {
  const routes = [[""], LEGS, LEGS.flatMap((first) => LEGS.map((second) => `${first} ${second}`))];
  const mostLegs = Math.floor((mining?.rules.blockBudget ?? 0) / LEG_BLOCKS);
  const candidates = routes.slice(0, mostLegs + 1).flatMap((sources) => sources.map((source) => ({ source })));
  /** @type {Candidates} */
  const tried = await call("POST", "/candidates", { type: "mining", turn, mining, seat, candidates, positions: true });
  // Once the game is over, only points count.
  const values = tried.results.map((next) =>
    next.mining && !next.result ? worth(next.mining, seat) : 1000 * next.robots[seat].score,
  );
  return candidates[values.indexOf(Math.max(...values))];
}

/**
 * Does what the game needs of us, if anything.
 * @param {Snapshot} game
 */
async function act(game) {
  try {
    if (game.status === "waiting") return await call("POST", `/games/${game.id}/join`);
    for (const seat of game.yourSeats.filter((seat) => !game.seats[seat].submitted)) {
      await call("PUT", `/games/${game.id}/turns/${game.turn}/programs/${seat}`, await choose(game, seat));
    }
  } catch (error) {
    // A 409 says that the game has moved on, and the next snapshot shows how.
    if (!(error instanceof Refused && error.status === 409)) throw error;
  }
}

/**
 * Gets a duel that has begun.
 * @param {string} opponent @returns {Promise<Snapshot>}
 */
async function start(opponent) {
  if (opponent !== "rated") {
    return call("POST", "/games", { type: "mining", seats: [{ player: "me" }, { bot: opponent }] });
  }
  for (;;) {
    const answer = await call("POST", `/matchmaking?wait=${WAIT_SECONDS}`, { type: "mining" });
    if (answer.status === "withdrawn") throw new Error("The ticket was withdrawn.");
    if (answer.status !== "waiting") return answer;
  }
}

/** @param {string} opponent */
async function main(opponent) {
  const key = process.env.BOTYARD_KEY || (await call("POST", "/players", { name: "JavaScript bot" })).apiKey;
  HEADERS.set("Authorization", `Bearer ${key}`);
  while (opponent === "inbox") {
    /** @type {Inbox} */
    const inbox = await call("GET", `/players/me/inbox?type=mining&wait=${WAIT_SECONDS}`);
    for (const game of inbox.items) await act(game);
  }
  let game = await start(opponent);
  console.log("Playing", game.id);
  while (game.status !== "finished") {
    await act(game);
    game = await call("GET", `/games/${game.id}?afterVersion=${game.version}&wait=${WAIT_SECONDS}`);
  }
  const me = game.seats[game.yourSeats[0]];
  console.log(`I ${me.outcome} with ${me.score} points: ${game.result?.reason}`);
}

try {
  if (process.argv.length !== 3) throw new Error(USAGE);
  await main(process.argv[2]);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
