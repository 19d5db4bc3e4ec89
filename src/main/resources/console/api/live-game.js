/** @import {Snapshot, Turn, TurnPage} from "botyard-api" */
import { get } from "./client.js";
import { pause } from "./pause.js";
import { ServerClock } from "./server-clock.js";

/**
 * A stored game and its turns, kept up to date through outages. It waits with long polls, since EventSource could
 * send no key. It fires `change`.
 */
export class LiveGame extends EventTarget {
  /** @type {Turn[]} The starting position, then each finished turn. */
  turns = [];
  #signal;
  #updates = Promise.resolve();
  #clock = new ServerClock();
  /** Whether it is a contest's duel, which its snapshot does not say. */
  inContest = false;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static async open(id, signal) {
    const game = new LiveGame(await get(`/games/${encodeURIComponent(id)}`, { signal }), signal);
    game.turns.push(await get(`${game.path}/turns/0`, { signal }));
    await game.#fetchTurns();
    return game;
  }

  /**
   * @param {Snapshot} snapshot
   * @param {AbortSignal} signal
   */
  constructor(snapshot, signal) {
    super();
    this.snapshot = snapshot;
    this.path = `/games/${snapshot.id}`;
    this.#signal = signal;
    this.#clock.set(snapshot.serverTime);
  }

  /** Undefined without a deadline. */
  get millisecondsLeft() {
    return this.#clock.millisecondsUntil(this.snapshot.deadline);
  }

  /** Runs until the game is over. */
  async follow() {
    while (this.snapshot.status !== "finished") {
      const { version } = this.snapshot;
      const snapshot = await this.#poll(version);
      this.#clock.set(snapshot.serverTime);
      await this.accept(snapshot);
      // A server that is stopping answers at once.
      if (snapshot.version <= version) await pause(250, this.#signal);
    }
  }

  /**
   * Takes in a snapshot from any answer, unless a later one has overtaken it.
   * @param {Snapshot} snapshot
   */
  accept(snapshot) {
    const update = async () => {
      if (snapshot.version <= this.snapshot.version) return;
      if (snapshot.turn > this.snapshot.turn || snapshot.status === "finished") await this.#fetchTurns();
      this.snapshot = snapshot;
      this.dispatchEvent(new Event("change"));
    };
    this.#updates = this.#updates.then(update, update);
    return this.#updates;
  }

  /**
   * @param {number} afterVersion
   * @returns {Promise<Snapshot>}
   */
  #poll(afterVersion) {
    const signal = this.#signal;
    // After a failure it asks without waiting, so that the page learns at once that the server is back.
    return get(this.path, { signal, query: { afterVersion, wait: 25 }, attempts: 1 }).catch(async (problem) => {
      await pause(1000 * (problem.retryAfter ?? 0.25), signal);
      return get(this.path, { signal, attempts: Infinity });
    });
  }

  async #fetchTurns() {
    for (let more = true; more;) {
      const query = { afterTurn: this.turns.at(-1)?.turn, limit: 100 };
      /** @type {TurnPage} */
      const page = await get(`${this.path}/turns`, { signal: this.#signal, query, attempts: Infinity });
      this.turns.push(...page.items);
      more = page.nextCursor !== undefined;
    }
  }
}
