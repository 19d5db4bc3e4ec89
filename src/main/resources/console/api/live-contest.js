/** @import {Contest} from "botyard-api" */
import { get } from "./client.js";
import { pause } from "./pause.js";
import { refusedWith } from "./problem.js";
import { ServerClock } from "./server-clock.js";

export const REFRESH_SECONDS = 3;
/** A finished contest can still be deleted, and its entrants renamed or removed. */
const FINISHED_SECONDS = 15;
const DAY = 86_400_000;

/** A contest, kept up to date through outages. It fires `change`. */
export class LiveContest extends EventTarget {
  #clock = new ServerClock();
  #changes = 0;
  #existence = new AbortController();

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static async open(id, signal) {
    return new LiveContest(await get(`/contests/${encodeURIComponent(id)}`, { signal }), signal);
  }

  /**
   * @param {Contest} contest
   * @param {AbortSignal} signal aborts when the user leaves the page
   */
  constructor(contest, signal) {
    super();
    this.contest = contest;
    /** Also aborts when the contest is deleted. */
    this.signal = AbortSignal.any([signal, this.#existence.signal]);
    this.path = `/contests/${contest.id}`;
    this.#clock.set(contest.serverTime);
  }

  get deleted() {
    return this.#existence.signal.aborted;
  }

  /** Whether it has yet to close. */
  get underWay() {
    return !this.deleted && (this.contest.status === "open" || this.contest.status === "running");
  }

  /** Undefined unless it closes within a day. */
  get millisecondsLeft() {
    const left = this.underWay ? this.#clock.millisecondsUntil(this.contest.closesAt) : undefined;
    return left !== undefined && left < DAY ? left : undefined;
  }

  /**
   * Calls the listener now, and after each change.
   * @param {(contest: Contest) => unknown} listener
   */
  watch(listener) {
    this.addEventListener("change", () => listener(this.contest));
    listener(this.contest);
  }

  /** Runs until the contest is deleted. */
  async follow() {
    while (!this.deleted) {
      await pause(1000 * (this.contest.status === "finished" ? FINISHED_SECONDS : REFRESH_SECONDS), this.signal);
      if (document.hidden) continue;
      await this.refresh().catch((error) => {
        if (!refusedWith(error, 500)) throw error;
      });
    }
  }

  async refresh() {
    const before = this.#changes;
    try {
      /** @type {Contest} */
      const contest = await get(this.path, { signal: this.signal, attempts: Infinity });
      // The answer to the organiser's change may have overtaken this one.
      if (before === this.#changes) this.accept(contest);
    } catch (error) {
      if (!refusedWith(error, "contest_not_found")) throw error;
      this.#existence.abort();
      this.touch();
    }
  }

  /** For a change that the contest itself does not show, such as an entrant's new name. */
  touch() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Contest} contest */
  accept(contest) {
    this.#clock.set(contest.serverTime);
    if (JSON.stringify({ ...contest, serverTime: this.contest.serverTime }) === JSON.stringify(this.contest)) return;
    this.#changes++;
    this.contest = contest;
    this.touch();
  }
}
