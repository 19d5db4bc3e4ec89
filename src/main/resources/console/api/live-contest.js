/** @import {Contest} from "botyard-api" */
import { get } from "./client.js";
import { pause } from "./pause.js";
import { ServerClock } from "./server-clock.js";

export const REFRESH_SECONDS = 3;
const DAY = 86_400_000;

/** A contest, kept up to date through outages. It fires `change`. */
export class LiveContest extends EventTarget {
  #clock = new ServerClock();
  #changes = 0;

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
    this.signal = signal;
    this.path = `/contests/${contest.id}`;
    this.#clock.set(contest.serverTime);
  }

  /** Whether it has yet to close. */
  get underWay() {
    return this.contest.status === "open" || this.contest.status === "running";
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

  /** Runs until the contest has finished. */
  async follow() {
    while (this.contest.status !== "finished") {
      await pause(1000 * REFRESH_SECONDS, this.signal);
      if (!document.hidden) await this.refresh();
    }
  }

  async refresh() {
    const before = this.#changes;
    /** @type {Contest} */
    const contest = await get(this.path, { signal: this.signal, attempts: Infinity });
    // The answer to the organiser's change may have overtaken this one.
    if (before === this.#changes) this.accept(contest);
  }

  /** @param {Contest} contest */
  accept(contest) {
    this.#clock.set(contest.serverTime);
    if (JSON.stringify({ ...contest, serverTime: this.contest.serverTime }) === JSON.stringify(this.contest)) return;
    this.#changes++;
    this.contest = contest;
    this.dispatchEvent(new Event("change"));
  }
}
