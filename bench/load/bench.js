import { DUELS_AT_ONCE, PROJECT, startBotyard } from "./checkout.js";
import { playFourMinutes } from "./duel.js";
import { repeatFor, sizer } from "./measure.js";
import { report } from "./report.js";

/** @typedef {import("./postgres.js").Database} Database */
/** @typedef {import("./processes.js").Server & {database: Database, pairs: import("./duel.js").Pair[]}} Service */

/** What the scenarios of one run share: PostgreSQL, and one warm service on it. */
export class Bench {
  /** @type {Promise<Service & {minutes: Awaited<ReturnType<typeof playFourMinutes>>}> | undefined} */
  #warm;
  #quick;
  #peak = 0;

  /**
   * @param {import("./postgres.js").Postgres} postgres
   * @param {boolean} quick
   */
  constructor(postgres, quick) {
    this.postgres = postgres;
    this.#quick = quick;
    this.size = sizer(quick);
  }

  /**
   * @param {Database} database
   * @param {Record<string, string>} [settings]
   * @returns {Promise<Service>}
   */
  async start(database, settings) {
    const server = await startBotyard(PROJECT, this.#quick ? 2 : DUELS_AT_ONCE, {
      QUARKUS_DATASOURCE_JDBC_URL: database.jdbcUrl,
      QUARKUS_DATASOURCE_USERNAME: "bench",
      QUARKUS_DATASOURCE_PASSWORD: "trusted",
      ...settings,
    });
    const stop = () => {
      this.#peak = Math.max(this.#peak, server.peakMebibytes());
      return server.stop();
    };
    return { ...server, database, stop };
  }

  warmService() {
    return (this.#warm ??= this.#warmUp());
  }

  /**
   * Plays whole duels, all pairs at once, and times each submission.
   * @param {Service} service
   * @param {number} seconds
   */
  playDuels(service, seconds) {
    return repeatFor(service.pairs, this.size(seconds), (pair, timings) => pair.playDuel(timings));
  }

  async finish() {
    await (await this.#warm)?.stop();
    console.log("\nall of the above");
    report("most resident in any instance, with a 256 MiB heap, MiB", this.#peak, { atMost: 400 });
  }

  async #warmUp() {
    const service = await this.start(await this.postgres.newDatabase());
    return { ...service, minutes: await playFourMinutes(service.pairs, this.size) };
  }
}
