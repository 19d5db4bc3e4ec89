/** @import {EntrySlotPage} from "botyard-api" */
/** @import {Standing} from "../play/leaderboard.js" */
/** @import {Workshop} from "./workshop.js" */
import { get, put } from "../api/client.js";
import { refusedWith } from "../api/problem.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { notice, report } from "../ui/feedback.js";
import { counted, figure, label } from "../ui/words.js";
import { reportSummary } from "./evaluation-report.js";
import { asEdited } from "./saved-scripts.js";
import { versionName } from "./versions.js";

/**
 * @typedef {{path: string, name: string, working: string, result: (score: number) => string}} Ranking
 * @typedef {{status: string, source?: string, script?: string, score?: number, endings?: Record<string, number>, errorCodes?: string[], entriesLeftToday?: number}} Entry
 */

/** The player's entry in their game's ranking: how it stands, and replacing it with the editor's script. */
export class LeaderboardEntry {
  status = h("div", { class: "entry", role: "status" });
  #following = new AbortController();
  #workshop;
  #ranking;
  #path;

  /** @param {Workshop} workshop */
  constructor(workshop) {
    this.#workshop = workshop;
    this.#ranking = workshop.bench.ranking;
    this.#path = `${this.#ranking.path}/entry`;
    this.action = button(`Enter ${this.#ranking.name}`, { icon: "trophy" }, () => this.#enter());
    this.#present()
      .then(({ entry }) => entry && this.#follow(entry))
      .catch(report);
  }

  /** @returns {Promise<{entry?: Entry, left?: number}>} */
  async #present() {
    const { signal } = this.#workshop;
    /** @type {EntrySlotPage} */
    const { items } = await get("/players/me/entries", { signal });
    const slot = items.find(({ leaderboard }) => this.#ranking.path === `/leaderboards/${leaderboard}`);
    return { entry: slot?.enteredAt ? await get(this.#path, { signal }) : undefined, left: slot?.entriesLeftToday };
  }

  async #enter() {
    const { script, versions, bench, signal } = this.#workshop;
    const source = await script.validSource();
    const { entry: before, left } = await this.#present();
    const same = before && sourceOf(before) === source;
    if (same && before.status !== "failed") return this.#follow(before, "This script is your entry already. ");
    await ask("Enter this script?", (done) => [
      this.#stakes(source, before),
      h("p", "hint", left !== undefined && `${entriesLeft(left)} `, "Nobody else sees your script."),
      (left !== 0 || same) &&
        h(
          "div",
          "row",
          button("Enter it", { kind: "primary" }, () => done(true)),
        ),
    ]);
    if (before) await this.#record(before);
    await versions.keep(source);
    const earlier =
      before?.score === undefined ? undefined : `It replaced one that ${this.#ranking.result(before.score)}. `;
    this.#follow(await put(this.#path, bench.program(source), { signal }), earlier).catch(report);
  }

  /**
   * @param {string} source
   * @param {Entry | undefined} present
   */
  #stakes(source, present) {
    const { versions, rulesKey } = this.#workshop;
    const own = versions.of(source)?.facts.report;
    const failing = own?.summary.errors.length;
    const score = present?.score;
    // A rating cannot be held against a mean.
    const lower = own && !own.bot && own.rules === rulesKey && score !== undefined && own.summary.mean < score;
    return [
      h(
        "p",
        {},
        present
          ? [
              h(
                "b",
                {},
                `Your present entry ${score === undefined ? "has no score yet" : this.#ranking.result(score)}. `,
              ),
              "This script replaces it, even if it does worse. The old one stays under Versions.",
            ]
          : "You have no entry yet.",
      ),
      notice(
        own && !failing && !lower ? "check" : "warning",
        own ? `This script: ${reportSummary(own, rulesKey)}` : "This script has not been evaluated.",
        lower && " It will probably score less than your present entry.",
      ),
    ];
  }

  /**
   * @param {Entry} entry
   * @param {string} [remark]
   */
  async #follow(entry, remark) {
    this.#following.abort();
    this.#following = new AbortController();
    const signal = AbortSignal.any([this.#workshop.signal, this.#following.signal]);
    while (entry.status === "scoring") {
      fill(this.status, notice("clock", h("b", {}, "Entered. "), this.#ranking.working));
      await this.#record(entry);
      entry = await get(this.#path, { signal, query: { wait: 20 }, attempts: Infinity });
    }
    /** @type {Standing | undefined} */
    const place =
      entry.score === undefined
        ? undefined
        : await get(`${this.#ranking.path}/me`, { signal }).catch((error) => {
            if (!refusedWith(error, "not_listed")) throw error;
          });
    await this.#record(entry).catch(report);
    signal.throwIfAborted();
    fill(this.status, this.#outcome(entry, place, remark));
  }

  /** @param {Entry} entry */
  #record(entry) {
    const { name, path, result } = this.#ranking;
    const text =
      entry.score === undefined ? `Entered in ${name}.` : `Entered in ${name}, where it ${result(entry.score)}.`;
    return this.#workshop.versions.noteEntry(sourceOf(entry), path, `${text} ${errorsOf(entry)}`.trim());
  }

  /**
   * @param {Entry} entry
   * @param {Standing | undefined} place
   * @param {string} [remark]
   */
  #outcome(entry, place, remark) {
    const { name, result } = this.#ranking;
    const { score, entriesLeftToday } = entry;
    const version = this.#workshop.versions.of(sourceOf(entry));
    const subject = version ? `Your entry, ${versionName(version)},` : "Your entry";
    if (score === undefined) return notice("error", `${subject} could not be scored. Enter it again.`);
    const errors = errorsOf(entry);
    return notice(
      errors ? "error" : "trophy",
      h("b", {}, `${subject} ${result(score)}${place ? `, and has rank ${figure(place.rank)}` : ""}. `),
      errors && `${errors} Evaluate it to find them. `,
      remark,
      entriesLeftToday !== undefined && `${entriesLeft(entriesLeftToday)} `,
      h("a", { href: "#/leaderboards" }, `See ${name}`),
    );
  }
}

/** @type {(entry: Entry) => string} */
const sourceOf = ({ source, script }) => asEdited(source ?? script ?? "");

/** @type {(left: number) => string} */
const entriesLeft = (left) => `You have ${left || "no"} ${left === 1 ? "entry" : "entries"} left today.`;

/** @param {Entry} entry */
function errorsOf({ errorCodes = [], endings = {} }) {
  if (!errorCodes.length) return "";
  const games = Object.values(endings).reduce((sum, count) => sum + count, 0);
  const where = endings.script_error ? ` in ${figure(endings.script_error)} of ${counted(games, "game")}` : "";
  return `It had errors${where}: ${errorCodes.map((code) => label(code).toLowerCase()).join(", ")}.`;
}
