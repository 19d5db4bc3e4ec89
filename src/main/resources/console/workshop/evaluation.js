/** @import {Evaluation} from "botyard-api" */
/** @import {Bench} from "./bench.js" */
/** @import {Setup} from "./workshop.js" */
import { get, post } from "../api/client.js";
import { refusedWith } from "../api/problem.js";
import { session } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { button, select, toolCard } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { empty, notice, report } from "../ui/feedback.js";
import { counted, figure } from "../ui/words.js";
import { evaluationReport } from "./evaluation-report.js";

/**
 * @typedef {object} Workshop
 * @property {Bench} bench
 * @property {object} rules
 * @property {() => Promise<string>} validSource
 * @property {() => string | undefined} opponent the house bot to play, in a duel
 * @property {(setup: Setup) => unknown} watch
 * @property {AbortSignal} signal
 */

/** Scores the script on many seeds, beside the one that was scored before it. */
export class EvaluationCard {
  #games = select([100, 1000, 10000], 1000, (count) => counted(count, "game"), { "aria-label": "How many games" });
  #start = button("Evaluate", { icon: "chart", kind: "primary" }, () => this.#evaluate());
  #result = h(
    "div",
    "stack",
    empty("One game is mostly luck. Play many to see how good the script is, and where it goes wrong."),
  );
  #status = h("p", { class: "unseen", role: "status" });
  #following = new AbortController();
  #workshop;
  #storageKey;

  /** @param {Workshop} workshop */
  constructor(workshop) {
    this.#workshop = workshop;
    this.#storageKey = `evaluation.${session.player?.id}.${Object.values(workshop.rules).join()}`;
    this.element = toolCard("Evaluation", [this.#games, this.#start], this.#result, this.#status);
    const last = recall(this.#storageKey);
    if (last)
      this.#follow(last).catch((error) => (refusedWith(error, 404) ? remember(this.#storageKey, null) : report(error)));
  }

  async #evaluate() {
    const {
      bench: { type, program },
      rules,
      validSource,
      opponent,
      signal,
    } = this.#workshop;
    const source = await validSource();
    const before = recall(this.#storageKey)?.source ?? source;
    const baseline = before === source ? undefined : program(before);
    const bot = opponent();
    /** @type {Evaluation} */
    const { id } = await post(
      "/evaluations",
      {
        type,
        program: program(source),
        baseline,
        opponent: bot && { bot },
        games: Number(this.#games.value),
        [type]: { rules },
      },
      { signal },
    );
    remember(this.#storageKey, { id, source, bot });
    await this.#follow({ id, source, bot });
  }

  /** @param {{id: string, source: string, bot?: string}} job */
  async #follow({ id, source, bot }) {
    const { watch } = this.#workshop;
    this.#following.abort();
    this.#following = new AbortController();
    const signal = AbortSignal.any([this.#workshop.signal, this.#following.signal]);
    const path = `/evaluations/${id}`;
    const bar = h("progress", { max: 1, value: 0, "aria-label": "Games played" });
    const count = h("span", "hint");
    const cancel = button("Cancel", { kind: "small" }, () =>
      post(`${path}/cancel`).catch((error) => refusedWith(error, 409) || report(error)),
    );
    /** @type {Evaluation} */
    let evaluation = await get(path, { signal });
    fill(this.#result, h("div", "row working", bar, count, cancel));
    while (evaluation.status === "queued" || evaluation.status === "running") {
      bar.value = evaluation.progress;
      count.textContent =
        evaluation.status === "queued"
          ? "Waiting for its turn…"
          : `${figure(evaluation.gamesPlayed)} of ${counted(evaluation.games, "game")}`;
      evaluation = await get(path, { signal, query: { wait: 1 }, attempts: Infinity });
    }
    const outcome =
      { done: "The evaluation is done.", cancelled: "The evaluation was cancelled." }[evaluation.status] ??
      "The server could not finish this evaluation. Try again.";
    this.#status.textContent = outcome;
    fill(
      this.#result,
      evaluation.summary
        ? evaluationReport(evaluation, bot, ({ seed, seat = 0 }) => watch({ source, seed, seating: { seat, bot } }))
        : notice("warning", outcome),
    );
  }
}
