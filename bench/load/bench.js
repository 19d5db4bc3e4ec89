import { fileURLToPath } from "node:url";
import { Pair } from "./duel.js";
import { many, repeatFor } from "./measure.js";
import { startServer } from "./processes.js";
import { report } from "./report.js";

export const DUELS_AT_ONCE = 32;

/** Time for the JVM's compiler to finish while it shares two cores with the load. */
const WARM_UP_SECONDS = 240;

const JAR = fileURLToPath(new URL("../../target/quarkus-app/quarkus-run.jar", import.meta.url));

/** @typedef {import("./postgres.js").Database} Database */
/** @typedef {import("./processes.js").Server & {database: Database, pairs: Pair[]}} Service */

/** What the scenarios of one run share: PostgreSQL, and one warm service on it. */
export class Bench {
  /** @type {Promise<Service> | undefined} */
  #warm;
  #quick;
  #peak = 0;

  /**
   * @param {import("./postgres.js").Postgres} postgres
   * @param {boolean} quick Shrinks every size and time, to show only that the scenarios work.
   */
  constructor(postgres, quick) {
    this.postgres = postgres;
    this.#quick = quick;
  }

  /** @param {number} full */
  size(full) {
    return this.#quick ? Math.ceil(full / 200) : full;
  }

  /**
   * @param {Database} database
   * @param {Record<string, string>} [settings]
   * @returns {Promise<Service>}
   */
  async start(database, settings) {
    const server = await startServer("java", ["-Xmx256m", "-jar", JAR], {
      QUARKUS_HTTP_HOST: "127.0.0.1",
      QUARKUS_HTTP_PORT: "0",
      QUARKUS_DATASOURCE_JDBC_URL: database.jdbcUrl,
      QUARKUS_DATASOURCE_USERNAME: "bench",
      QUARKUS_DATASOURCE_PASSWORD: "trusted",
      BOTYARD_RATE_LIMIT_ENABLED: "false",
      ...settings,
    });
    const pairs = await many(this.#quick ? 2 : DUELS_AT_ONCE, () => Pair.register(server.port));
    const stop = () => {
      this.#peak = Math.max(this.#peak, server.peakMebibytes());
      pairs.forEach((pair) => pair.connection.close());
      return server.stop();
    };
    return { ...server, database, pairs, stop };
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
    report("most resident in any instance, with a 256 MiB heap, MiB", this.#peak, { atMost: 450 });
  }

  async #warmUp() {
    const service = await this.start(await this.postgres.newDatabase());
    await this.playDuels(service, WARM_UP_SECONDS);
    return service;
  }
}
