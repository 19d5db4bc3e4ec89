import { Connection } from "./connection.js";
import { repeatFor } from "./measure.js";

/** A full budget of blocks, which every seat plays in every turn. */
export const PROGRAM = {
  blocks: [
    { op: "loop", times: 3, body: [{ op: "mine" }, { op: "forward" }] },
    { op: "right" },
    { op: "loop", times: 2, body: [{ op: "mine" }, { op: "forward" }] },
    { op: "left" },
  ],
};

/** Two players who share a connection, and so take turns to send. */
export class Pair {
  /** @type {string[]} */
  keys = [];

  /** @param {number} port */
  constructor(port) {
    this.connection = new Connection(port);
  }

  /** @param {number} port */
  static async register(port) {
    const pair = new Pair(port);
    for (const name of ["Host", "Guest"]) {
      pair.keys.push((await pair.connection.send("POST", "/v1/players", undefined, { name })).apiKey);
    }
    return pair;
  }

  /**
   * @param {number} seat
   * @param {string} method
   * @param {string} path Below `/v1`.
   * @param {object} [json]
   */
  send(seat, method, path, json) {
    return this.connection.send(method, `/v1${path}`, this.keys[seat], json);
  }

  /** @param {object} [rules] */
  async begin(rules) {
    const { id } = await this.send(0, "POST", "/games", { type: "mining", mining: rules && { rules } });
    return this.send(1, "POST", `/games/${id}/join`);
  }

  /**
   * @param {{id: string, turn: number}} game
   * @param {number} seat
   */
  submit(game, seat) {
    return this.send(seat, "PUT", `/games/${game.id}/turns/${game.turn}/programs/${seat}`, PROGRAM);
  }

  /**
   * Creates a duel, joins it and plays it to its end, timing each submission.
   * @param {import("./measure.js").Timings} timings
   */
  async playDuel(timings) {
    let game = await this.begin();
    while (game.status === "active") {
      for (const seat of [0, 1]) game = await timings.time(() => this.submit(game, seat));
    }
    return game;
  }
}

/**
 * Has all pairs play whole duels on a server that has just started. By the fourth minute, its compiler has had time
 * to finish although it shares two cores with the load.
 * @param {{playDuel: (timings: import("./measure.js").Timings) => Promise<unknown>}[]} pairs
 * @param {(full: number) => number} size
 */
export async function playFourMinutes(pairs, size) {
  const play = (/** @type {number} */ seconds) =>
    repeatFor(pairs, size(seconds), (pair, timings) => pair.playDuel(timings));
  const first = await play(60);
  await play(120);
  return { first, fourth: await play(60) };
}
