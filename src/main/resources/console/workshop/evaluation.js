/** @import {Evaluation} from "botyard-api" */
/** @import {Facts, Report, Trial, Version} from "./versions.js" */
/** @import {Workshop} from "./workshop.js" */
import { get, post } from "../api/client.js";
import { refusedWith } from "../api/problem.js";
import { session } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { button, select, toolCard } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { empty, notice, report } from "../ui/feedback.js";
import { counted, figure } from "../ui/words.js";
import { evaluationReport, isClear } from "./evaluation-report.js";
import { versionName } from "./versions.js";

const GAME_COUNTS = [100, 1000, 10000];

/** Scores the script on many seeds, beside a baseline. Each report belongs to a version, and says which. */
export class EvaluationCard {
  #games = select(GAME_COUNTS, 1000, (count) => counted(count, "game"), { "aria-label": "How many games" });
  #start = button("Evaluate", { icon: "chart", kind: "primary" }, () => this.#evaluate());
  #outlook = h("p", "hint");
  #running = h("div", "stack");
  #news = h("div", { role: "status" });
  #owner = h("div");
  #report = h("div", "stack report");
  /** @type {string | undefined} The text whose report is wanted. */
  #wanted;
  #workshop;

  /** @param {Workshop} workshop */
  constructor(workshop) {
    const { script, versions } = workshop;
    this.#workshop = workshop;
    this.#wanted = script.source;
    const parts = [this.#outlook, this.#running, this.#news, this.#owner, this.#report];
    this.element = toolCard("Evaluation", [this.#games, this.#start], ...parts);
    versions.addEventListener("change", () => this.#draw());
    script.addEventListener("change", () => {
      if (versions.of(script.source)?.facts.report) this.#wanted = script.source;
      this.#draw();
    });
    this.#draw();
    for (const version of versions.all) this.#follow(version).catch(report);
    this.#takeOverFromBrowser().catch(report);
  }

  /** @param {Version} version */
  show(version) {
    this.#wanted = version.source;
    this.#draw();
    this.element.scrollIntoView({ block: "start" });
  }

  /** Release 1.1.0 kept the last evaluated script there. */
  async #takeOverFromBrowser() {
    const { versions, rulesKey: rules } = this.#workshop;
    const key = `evaluation.${session.player?.id}.${rules}`;
    const last = recall(key);
    if (!last) return;
    const version = await versions.keep(last.source, { running: { id: last.id, bot: last.bot, rules } });
    remember(key, null);
    await this.#follow(version);
  }

  async #evaluate() {
    const { bench, rules, rulesKey, script, versions, seating } = this.#workshop;
    const { type, program } = bench;
    const { bot } = seating;
    const source = await script.validSource();
    const baseline = versions.baselineFor(source);
    fill(this.#news);
    await versions.keep(source);
    /** @type {Evaluation} */
    const { id } = await post("/evaluations", {
      type,
      program: program(source),
      baseline: baseline && program(baseline.source),
      opponent: bot && { bot },
      // On its own seeds, the baseline has the mean that the player knows it by.
      seed: baseline?.facts.report?.seed,
      games: Number(this.#games.value),
      [type]: { rules },
    }).catch((error) => {
      if (!baseline || !refusedWith(error, 422) || !error.errors[0]?.pointer?.startsWith("/baseline")) throw error;
      throw new Error(`${versionName(baseline)} has an error, so it cannot be the baseline. Choose another.`);
    });
    const running = { id, rules: rulesKey, bot, baseline: baseline?.number };
    await this.#follow(await versions.keep(source, { running }));
  }

  /**
   * Waits for a version's evaluation, if it has one. The result is kept even if the player has left the page.
   * @param {Version} version
   */
  async #follow(version) {
    const { running } = version.facts;
    if (!running) return;
    const evaluation = await this.#awaitEnd(version, running.id).catch((error) => {
      if (!refusedWith(error, 404)) throw error;
    });
    const result = evaluation && reportOf(evaluation, running);
    if (result) this.#wanted = version.source;
    await this.#workshop.versions.keep(version.source, (/** @type {Facts} */ known) => ({
      ...(known.running?.id === running.id && { running: undefined }),
      ...(result && { report: result }),
    }));
    const subject = `The evaluation of ${versionName(version)}`;
    const mishap = !evaluation
      ? "expired before its result was fetched."
      : evaluation.status === "cancelled"
        ? "was cancelled."
        : "could not be finished by the server. Try again.";
    fill(this.#news, result ? h("span", "unseen", `${subject} is done.`) : notice("warning", `${subject} ${mishap}`));
  }

  /**
   * @param {Version} version
   * @param {string} id
   */
  async #awaitEnd(version, id) {
    const path = `/evaluations/${id}`;
    const bar = h("progress", { max: 1, value: 0, "aria-label": "Games played" });
    const count = h("span", "hint");
    const cancel = button("Cancel", { kind: "small" }, () =>
      post(`${path}/cancel`).catch((error) => refusedWith(error, 409) || report(error)),
    );
    const row = h("div", "row working", h("b", {}, versionName(version)), bar, count, cancel);
    this.#running.append(row);
    try {
      for (let wait = 0; ; wait = this.#workshop.signal.aborted ? 30 : 1) {
        /** @type {Evaluation} */
        const evaluation = await get(path, { query: { wait }, attempts: Infinity });
        const { status, progress, gamesPlayed, games } = evaluation;
        if (status !== "queued" && status !== "running") return evaluation;
        bar.value = progress;
        count.textContent =
          status === "queued" ? "Waiting for its turn…" : `${figure(gamesPlayed)} of ${counted(games, "game")}`;
      }
    } finally {
      row.remove();
    }
  }

  #draw() {
    const { versions, script, rulesKey } = this.#workshop;
    const { source } = script;
    const { evaluated } = versions;
    const version =
      evaluated.find((each) => each.source === this.#wanted) ??
      evaluated.find(({ facts }) => facts.report?.rules === rulesKey);
    const shown = version?.facts.report;
    const baseline = versions.baselineFor(source);
    this.#outlook.textContent = baseline
      ? `Evaluate compares the script in the editor with ${versionName(baseline)}, on the same games.`
      : "Evaluate, change the script and evaluate again: the second evaluation compares the two.";

    const own = version?.source === source;
    this.#report.classList.toggle("of-another", Boolean(shown) && !own);
    refill(this.#owner, [version?.number, shown?.id, own], () => version && shown && this.#whose(version, shown, own));
    refill(this.#report, shown?.id, () => {
      if (!version || !shown)
        return empty("One game is mostly luck. Play many to see how good the script is, and where it goes wrong.");
      /** @type {(game: {seed: string, seat?: number}) => unknown} */
      const watch = ({ seed, seat = 0 }) =>
        this.#workshop.watch({ source: version.source, seed, seating: { seat, bot: shown.bot } });
      return evaluationReport(this.#workshop.bench.type, shown, shown.rules === rulesKey ? watch : undefined);
    });
  }

  /**
   * @param {Version} version
   * @param {Report} shown
   * @param {boolean} own whether the editor holds that version
   */
  #whose(version, shown, own) {
    const subject = versionName(version);
    const rules = shown.rules !== this.#workshop.rulesKey && " It was evaluated under other rules than these.";
    if (!own) {
      const restore = button(`Restore ${subject}`, { kind: "small" }, () =>
        this.#workshop.replaceScript(version.source),
      );
      const text = h(
        "span",
        {},
        h("b", {}, `These results are of ${subject}`),
        ", not the script in the editor.",
        rules,
      );
      return notice("warning", h("div", "row spread", text, restore));
    }
    const more = GAME_COUNTS.find((count) => count > shown.summary.games);
    const sharpen =
      more &&
      shown.comparison &&
      !isClear(shown.comparison) &&
      button(`Compare on ${counted(more, "game")}`, { kind: "small" }, () => {
        this.#games.value = String(more);
        this.#start.click();
      });
    return h("div", "row spread", h("p", {}, h("b", {}, subject), ", the script in the editor.", rules), sharpen);
  }
}

/**
 * @param {Evaluation} evaluation
 * @param {Trial} trial
 * @returns {Report | undefined}
 */
function reportOf({ seed, finishedAt = "", summary, baseline, difference }, trial) {
  const comparison = baseline && difference && { difference, mean: baseline.mean, meanMargin: baseline.meanMargin };
  return summary && { ...trial, seed, finishedAt, summary, comparison };
}
