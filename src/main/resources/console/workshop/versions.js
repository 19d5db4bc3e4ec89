/** @import {PairedDifference, SavedScript, ScoreSummary} from "botyard-api" */
import { asEdited, deleteScript, listScripts, readScript, writeScript } from "./saved-scripts.js";

/**
 * An evaluation that was started. `rules` tells apart those of a contest, and `bot` is the opponent in duels.
 * @typedef {{id: string, rules: string, bot?: string, baseline?: number}} Trial
 */

/**
 * What is kept of a finished evaluation, which the server's own record does not outlast.
 * @typedef {Trial & {seed: string, finishedAt: string, summary: ScoreSummary, comparison?: Comparison}} Report
 * @typedef {{difference: PairedDifference, mean: number, meanMargin?: number}} Comparison with the baseline's means
 */

/**
 * What is known of a version. It is saved as its script's `note`.
 * @typedef {object} Facts
 * @property {Trial} [running]
 * @property {Report} [report] the latest
 * @property {Record<string, string>} [entries] a sentence for each ranking or contest that it was entered in, by path
 * @property {boolean} [baseline] whether the player chose it to compare with
 * @property {"clash" | "replaced"} [origin] why it was kept, if it was neither evaluated nor entered
 * @property {string} [keptAt]
 */

/** @typedef {{name: string, number: number, source: string, facts: Facts, usedAt: number}} Version */

export const MOST_VERSIONS = 30;

/** @type {(version: {number: number}) => string} */
export const versionName = ({ number }) => `Version ${number}`;

/** A player's numbered versions of their scripts for one game, each a saved script. It fires `change`. */
export class Versions extends EventTarget {
  /** @type {Version[]} The highest number first. */
  all = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #prefix;

  /** @param {string} type */
  static async open(type) {
    const versions = new Versions(type);
    await versions.#load();
    return versions;
  }

  /** @param {string} type */
  constructor(type) {
    super();
    this.#prefix = `${type}.version.`;
  }

  /** @param {string} source */
  of(source) {
    const text = asEdited(source);
    return this.all.find((version) => version.source === text);
  }

  /** Those with a report, the latest report first. */
  get evaluated() {
    const time = (/** @type {Version} */ { facts }) => Date.parse(facts.report?.finishedAt ?? "");
    return this.all.filter(({ facts }) => facts.report).sort((a, b) => time(b) - time(a));
  }

  /**
   * What a script is compared with: the chosen version, else the last other one whose evaluation finished.
   * @param {string} source
   */
  baselineFor(source) {
    const chosen = this.all.filter(({ facts }) => facts.baseline);
    return [...chosen, ...this.evaluated].find((version) => version.source !== source);
  }

  /** @param {Version | undefined} chosen */
  async chooseBaseline(chosen) {
    for (const version of this.all.filter((each) => each.facts.baseline || each.name === chosen?.name)) {
      await this.keep(version.source, { baseline: version.name === chosen?.name || undefined });
    }
  }

  /**
   * @param {string} source
   * @param {string} path of the ranking or the contest
   * @param {string} result
   */
  async noteEntry(source, path, result) {
    if (this.of(source)?.facts.entries?.[path] === result) return;
    await this.keep(source, ({ entries }) => ({ entries: { ...entries, [path]: result } }));
  }

  /**
   * Makes a text a version unless it is one, and adds to what is known of it.
   * @param {string} source
   * @param {Facts | ((known: Facts) => Facts)} [news]
   * @returns {Promise<Version>}
   */
  keep(source, news = {}) {
    const kept = this.#queue.then(() => this.#keep(asEdited(source), typeof news === "function" ? news : () => news));
    this.#queue = kept.catch(() => undefined);
    return kept;
  }

  /**
   * @param {string} source
   * @param {(known: Facts) => Facts} news
   * @returns {Promise<Version>}
   */
  async #keep(source, news) {
    const known = this.of(source);
    const number = known?.number ?? (this.all[0]?.number ?? 0) + 1;
    const name = known?.name ?? this.#prefix + number;
    // Another window may have added a result, or given the number to another text.
    const stored = known && (await readScript(name));
    const before = stored ? parsed(stored.note) : { keptAt: new Date().toISOString(), ...known?.facts };
    const facts = { ...before, ...news(before) };
    const isOurs = !stored || stored.source === source;
    if (!isOurs || !(await writeScript(name, { source, note: JSON.stringify(facts) }, stored?.tag))) {
      await this.#load();
      return this.#keep(source, news);
    }
    const version = { name, number, source, facts, usedAt: Math.max(0, ...this.all.map(({ usedAt }) => usedAt)) + 1 };
    this.#set([version, ...this.all.filter((other) => other.name !== name)]);
    await this.#prune();
    return version;
  }

  /** Those go that were used longest ago. The highest stays, so that no number comes to mean another text. */
  async #prune() {
    const spare = this.all.slice(1).filter(({ facts }) => !facts.baseline);
    const surplus = spare.sort((a, b) => a.usedAt - b.usedAt).slice(0, Math.max(0, this.all.length - MOST_VERSIONS));
    for (const version of surplus) {
      await deleteScript(version.name);
      this.#set(this.all.filter((other) => other !== version));
    }
  }

  async #load() {
    const scripts = await listScripts(this.#prefix, { withSource: true });
    const read = (/** @type {SavedScript} */ { name, source = "", note, updatedAt }) => {
      const number = name.slice(this.#prefix.length);
      const version = { name, source: asEdited(source), facts: parsed(note), usedAt: Date.parse(updatedAt) };
      return /^\d{1,9}$/.test(number) ? [{ ...version, number: Number(number) }] : [];
    };
    this.#set(scripts.flatMap(read));
  }

  /** @param {Version[]} versions */
  #set(versions) {
    this.all = versions.sort((a, b) => b.number - a.number);
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * The player's other programs may write any note.
 * @param {string | undefined} note
 * @returns {Facts}
 */
function parsed(note) {
  try {
    return JSON.parse(note ?? "{}") ?? {};
  } catch {
    return {};
  }
}
