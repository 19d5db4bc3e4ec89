/** @import {EscapePosition, GameType, Result, Snapshot, Turn} from "botyard-api" */
import { post, randomId } from "../../api/client.js";
import { recall, remember } from "../../api/storage.js";
import { ending } from "../../play/words.js";
import { go } from "../../shell/router.js";
import { button, disclosure } from "../../ui/controls.js";
import { h, refill } from "../../ui/dom.js";
import { notice } from "../../ui/feedback.js";
import { counted, prose } from "../../ui/words.js";
import { EvaluationCard } from "./evaluation.js";
import { ScriptPane } from "./script-pane.js";
import { trace } from "./trace.js";
import { EscapeViewer } from "./viewer.js";

/** Where a script is written, run, stepped through and evaluated. Its runs are simulations, so nothing is stored. */
export class Workshop {
  #seed = h("input", {
    class: "seed",
    maxlength: 200,
    spellcheck: "false",
    autocapitalize: "off",
    onkeydown: ({ key }) => key === "Enter" && this.#runButton.click(),
  });
  #outcome = h("div", { class: "outcome", role: "status" });
  #runButton = button("Run", { icon: "play", kind: "primary" }, () => this.#play());
  /** @type {{source: string, seed: string, turns: Turn[], result?: Result, score: number} | undefined} */
  #run;
  #loading = new AbortController();
  #rules;
  #signal;
  #viewer;

  /**
   * @param {GameType} type
   * @param {object | undefined} rules those that differ from the defaults
   * @param {AbortSignal} signal
   */
  static async open(type, rules, signal) {
    const seed = recall("seed") ?? randomId(3);
    const { turns } = await trace({ program: { source: "" }, seed, rules, count: 1 }, signal);
    return new Workshop(type, seed, turns[0], signal);
  }

  /**
   * @param {GameType} type
   * @param {string} seed
   * @param {Turn} start
   * @param {AbortSignal} signal
   */
  constructor(type, seed, start, signal) {
    const rules = (this.#rules = /** @type {EscapePosition} */ (start.escape).rules);
    this.#signal = signal;
    this.#seed.value = seed;
    this.script = new ScriptPane(type, () => this.#runButton.click(), signal);
    this.#viewer = new EscapeViewer(type, { type: type.type, seats: [] }, [start], signal);
    const evaluation = new EvaluationCard({
      rules,
      signal,
      validSource: () => this.script.validSource(),
      watch: (source, seed) => this.#watch(source, seed),
    });
    const step = button("Step", { icon: "next" }, () => this.#step());
    const reroll = button("Run with a new seed", { icon: "dice", iconOnly: true }, () => {
      this.#seed.value = "";
      return this.#play();
    });
    const toolbar = h(
      "div",
      "row spread",
      h("div", "row", this.#runButton, step),
      h("div", "row", h("label", "inline", "Seed", this.#seed), reroll),
    );
    const writing = h(
      "section",
      { class: "card stack writing", "aria-label": "Script editor" },
      toolbar,
      this.script.element,
      this.#outcome,
      reference(type),
    );
    this.element = h(
      "div",
      "workshop",
      writing,
      h("div", "stack running", this.#viewer.stage, this.#viewer.side),
      evaluation.element,
    );
    this.#viewer.playhead.addEventListener("change", () => this.#showOutcome());
    this.script.addEventListener("change", () => this.#showOutcome());
  }

  async #play() {
    await this.#load(await this.script.validSource());
    this.#viewer.playhead.seek(0);
    this.#start();
  }

  /** After an edit it plays the game again, and goes on from the same turn. */
  async #step() {
    const { playhead } = this.#viewer;
    const index = this.#seed.value === this.#run?.seed ? playhead.index : 0;
    await this.#load(this.script.source === this.#run?.source ? this.#run.source : await this.script.validSource());
    playhead.seek(index);
    playhead.seek(index + 1);
  }

  /**
   * @param {string} source
   * @param {string} seed
   */
  async #watch(source, seed) {
    this.#seed.value = seed;
    await this.#load(source);
    this.#viewer.playhead.seek(0);
    this.#start();
  }

  #start() {
    this.#viewer.stage.scrollIntoView({ block: "nearest" });
    this.#viewer.playhead.play();
  }

  /** @param {string} source a later call cancels this one, so that a slow answer cannot replace a newer run */
  async #load(source) {
    this.#loading.abort();
    this.#loading = new AbortController();
    const signal = AbortSignal.any([this.#signal, this.#loading.signal]);
    const seed = (this.#seed.value ||= randomId(3));
    if (source === this.#run?.source && seed === this.#run.seed) return;
    const run = await trace({ program: { source }, seed, rules: this.#rules, count: this.#rules.turnLimit }, signal);
    signal.throwIfAborted();
    remember("seed", seed);
    this.#run = { source, seed, ...run };
    this.script.ranInto(source, run.result?.error);
    this.#viewer.load(run.turns);
  }

  #showOutcome() {
    if (!this.#run) return;
    const { source, seed, turns, result, score } = this.#run;
    const stale = source !== this.script.source;
    const last = turns[turns.length - 1].turn;
    refill(this.#outcome, [source, seed, stale], () => {
      const words = result
        ? [
            h("b", {}, ending("escape", result.reason)),
            ` in turn ${last}, with ${counted(score, "point")}. `,
            result.error ? prose(result.error.detail) : [],
          ].flat()
        : `The variables are large, so only the first ${counted(last, "turn")} can be shown.`;
      const keep = button("Save and share", { icon: "link", kind: "small" }, () => this.#store(source, seed));
      return notice(
        result?.error ? "error" : "flag",
        h("div", "row spread", h("span", {}, words, stale && " The script has changed since."), keep),
      );
    });
  }

  /**
   * Plays the run again as a stored game, which has a link and a replay file.
   * @param {string} source
   * @param {string} seed
   */
  async #store(source, seed) {
    const rules = this.#rules;
    /** @type {Snapshot} */
    const { id } = await post("/games", {
      type: "escape",
      seed,
      seats: [{ player: "me", program: { source } }],
      escape: { rules },
    });
    await post(`/games/${id}/advance`, { count: rules.turnLimit });
    go(`/games/${id}`);
  }
}

/** @param {GameType} type */
function reference({ sensors, language }) {
  const words = (/** @type {string[]} */ list = []) =>
    h(
      "p",
      "words",
      list.map((word) => [h("code", {}, word), " "]),
    );
  return h(
    "div",
    "folds",
    disclosure(
      "Sensors",
      h(
        "dl",
        "reference",
        sensors.map(({ name, description }) => [h("dt", {}, h("code", {}, name)), h("dd", {}, prose(description))]),
      ),
    ),
    disclosure(
      "Words and keys",
      h("h3", {}, "Keywords"),
      words(language?.keywords),
      h("h3", {}, "Built-in names"),
      words(language?.builtIns),
      h("p", "hint", "Ctrl+Enter runs. Tab completes a name, or indents. Escape and then Tab leaves the editor."),
    ),
  );
}
