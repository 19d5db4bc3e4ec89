import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { freePort } from "./processes.js";

const VERSIONS = "/usr/lib/postgresql";

/** Sized for a small server. Every setting of durability stays at its default, which is on. */
const SETTINGS = [
  "shared_buffers=1GB",
  "max_wal_size=8GB",
  "listen_addresses=127.0.0.1",
  "unix_socket_directories=",
  "logging_collector=on",
  "log_destination=jsonlog",
];

/** @typedef {{text: string, values: string[]}} Statement A logged statement, with its values as SQL literals. */

/** A private cluster of Debian's PostgreSQL, on loopback and in a temporary folder. */
export class Postgres {
  #folder = mkdtempSync(join(tmpdir(), "botyard-bench-"));
  #programs = findPrograms();
  #user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  #databases = 0;
  port = 0;

  async start() {
    if (this.#user) chownSync(this.#folder, this.#user.uid, this.#user.gid);
    this.port = await freePort();
    this.#control("initdb", "--username=bench", "--auth=trust", "--encoding=UTF8", "--no-locale");
    const options = [...SETTINGS, `port=${this.port}`].map((setting) => `-c ${setting}`).join(" ");
    this.#control("pg_ctl", "start", "--wait", "--log=log", `--options=${options}`);
  }

  stop() {
    if (existsSync(join(this.#folder, "cluster/postmaster.pid"))) this.#control("pg_ctl", "stop", "--mode=immediate");
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async newDatabase() {
    const name = `bench${++this.#databases}`;
    await new Database(this.port, "postgres").query(`create database ${name}`);
    return new Database(this.port, name);
  }

  /** @param {string} name */
  program(name) {
    return join(this.#programs, name);
  }

  /**
   * @param {string} name
   * @param {string[]} args
   */
  #control(name, ...args) {
    execFileSync(this.program(name), ["--pgdata=cluster", ...args], { cwd: this.#folder, ...this.#user });
  }
}

export class Database {
  /**
   * @param {number} port
   * @param {string} name
   */
  constructor(port, name) {
    this.url = `postgresql://bench@127.0.0.1:${port}/${name}`;
    this.jdbcUrl = `jdbc:postgresql://127.0.0.1:${port}/${name}`;
  }

  /**
   * Runs statements in order on one connection, and gives the rows of the last.
   * @param {string[]} statements
   * @returns {Promise<any[]>}
   */
  async query(...statements) {
    const client = new pg.Client(this.url);
    await client.connect();
    try {
      let rows = [];
      for (const statement of statements) ({ rows } = await client.query(statement));
      return rows;
    } finally {
      await client.end();
    }
  }

  /**
   * The prepared statements that the server ran while this work went on.
   * @param {() => Promise<unknown>} work
   * @returns {Promise<Statement[]>}
   */
  async statementsDuring(work) {
    const log = (/** @type {string} */ which) =>
      this.query(`alter system set log_statement = '${which}'`, "select pg_reload_conf(), pg_sleep(0.5)");
    await log("all");
    await work();
    await log("none");
    const entries = await this.query(
      `select line::json ->> 'message' as message, line::json ->> 'detail' as detail
       from string_to_table(rtrim(pg_read_file(pg_current_logfile('jsonlog')), E'\\n'), E'\\n') line`,
    );
    return entries
      .filter(({ message }) => message.startsWith("execute "))
      .map(({ message, detail }) => ({
        text: message.slice(message.indexOf(": ") + 2),
        values: [...(detail ?? "").matchAll(/\$\d+ = (NULL|'(?:[^']|'')*')/g)].map((match) => match[1]),
      }));
  }
}

function findPrograms() {
  const newest = existsSync(VERSIONS) && Math.max(...readdirSync(VERSIONS).map(Number));
  if (!newest) throw new Error("The benchmarks need Debian's PostgreSQL: apt install postgresql");
  return join(VERSIONS, String(newest), "bin");
}

/** @param {string} flag */
function idOf(flag) {
  return Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
}
