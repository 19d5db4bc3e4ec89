/** @import {Block, Draft} from "botyard-api" */
import { tagged } from "../../../api/client.js";
import { pause } from "../../../api/pause.js";
import { refusedWith } from "../../../api/problem.js";
import { spell } from "./program.js";

/** A long poll would be prompter, but over plain HTTP a browser has only six connections for all its tabs. */
const LOOK_EVERY = 2000;

/** One seat's draft in one turn, which the player's other devices may change too. No save overwrites one unseen. */
export class SharedDraft {
  #tag = "";
  /** @type {Block[] | undefined} */
  #waiting;
  /** @type {Promise<unknown>} Requests go one at a time, since each needs the tag that the last one brought. */
  #line = Promise.resolve();
  #savePath;
  #readPath;
  #turn;
  #onReplaced;

  /**
   * @param {string} game its path
   * @param {number} turn
   * @param {number} seat
   * @param {(draft: Draft) => void} onReplaced called with what another device has saved
   */
  constructor(game, turn, seat, onReplaced) {
    this.#savePath = `${game}/turns/${turn}/drafts/${seat}`;
    this.#readPath = `${game}/drafts/${seat}`;
    this.#turn = turn;
    this.#onReplaced = onReplaced;
  }

  /** Resolves once nothing is on its way. */
  get settled() {
    return this.#line;
  }

  /**
   * Reads the draft, and looks out for changes until the signal aborts.
   * @param {AbortSignal} signal
   * @returns {Promise<Draft | undefined>} nothing if the turn is over
   */
  open(signal) {
    this.#watch(signal).catch(() => signal.aborted);
    return this.#inLine(async () => {
      const stored = await this.#read({ signal, attempts: Infinity });
      this.#tag = stored?.tag ?? "";
      return stored?.body;
    });
  }

  /**
   * Goes on through an outage, also after the user has left the page.
   * @param {Block[]} blocks
   * @returns {Promise<Draft | undefined>} nothing if a later save, or another device's, took its place
   */
  save(blocks) {
    this.#waiting = blocks;
    return this.#inLine(async () => (this.#waiting === blocks ? this.#put(blocks, this.#tag) : undefined));
  }

  /** Drops the saves that have not set out. */
  giveUp() {
    this.#waiting = undefined;
  }

  /**
   * @param {Block[]} blocks
   * @param {string} tag
   * @returns {Promise<Draft | undefined>}
   */
  async #put(blocks, tag) {
    try {
      const headers = tag ? { "If-Match": tag } : undefined;
      const saved = await tagged("PUT", this.#savePath, { body: { blocks }, headers, attempts: Infinity });
      this.#tag = saved.tag;
      return saved.body;
    } catch (error) {
      if (!refusedWith(error, 412)) throw error;
    }
    const stored = await this.#read({ attempts: Infinity });
    if (!stored) return undefined;
    // Nothing has changed, so a proxy must be altering the tags.
    if (stored.tag === tag) return this.#put(blocks, "");
    this.#tag = stored.tag;
    // This very save was stored, and its answer lost.
    if (stored.body.program?.blocks && spell(stored.body.program.blocks) === spell(blocks)) return stored.body;
    this.giveUp();
    this.#onReplaced(stored.body);
    return undefined;
  }

  /** @param {AbortSignal} signal */
  async #watch(signal) {
    const look = async () => {
      const line = this.#line;
      await line;
      // A look that fails is made again shortly, and the game's own poll tells of an outage.
      const stored = document.hidden ? undefined : await this.#read({ signal, attempts: 1 }).catch(() => undefined);
      if (!stored || line !== this.#line || stored.tag === this.#tag) return;
      this.#tag = stored.tag;
      this.#onReplaced(stored.body);
    };
    document.addEventListener("visibilitychange", look, { signal });
    for (;;) {
      await pause(LOOK_EVERY, signal);
      await look();
    }
  }

  /** @param {{signal?: AbortSignal, attempts: number}} options */
  async #read(options) {
    /** @type {{body: Draft, tag: string}} */
    const stored = await tagged("GET", this.#readPath, options);
    return stored.body.turn === this.#turn ? stored : undefined;
  }

  /**
   * @template T
   * @param {() => Promise<T>} request
   */
  #inLine(request) {
    const answer = this.#line.then(request);
    this.#line = answer.catch(() => undefined);
    return answer;
  }
}
