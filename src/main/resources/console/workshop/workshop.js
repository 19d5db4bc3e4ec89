/** @import {GameType, Message, Result, Snapshot, Turn} from "botyard-api" */
/** @import {GameFacts} from "../play/words.js" */
/** @import {Bench} from "./bench.js" */
/** @import {Seating} from "./line-up.js" */
import { gameMember } from "../api/catalogue.js";
import { post, randomId } from "../api/client.js";
import { recall, remember } from "../api/storage.js";
import { ending, verdict } from "../play/words.js";
import { go } from "../shell/router.js";
import { button } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { notice } from "../ui/feedback.js";
import { counted, prose } from "../ui/words.js";
import { EvaluationCard } from "./evaluation.js";
import { LineUp, factsOf, seated } from "./line-up.js";
import { reference } from "./reference.js";
import { ScriptPane } from "./script-pane.js";
import { trace } from "./trace.js";

/**
 * @typedef {{source: string, seed: string, seating: Seating}} Setup
 * @typedef {Setup & {game: GameFacts, turns: Turn[], result?: Result, errors: Message[]}} Run
 */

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
  /** @type {Run | undefined} */
  #run;
  #loading = new AbortController();
  #bench;
  #lineUp;
  #rules;
  #signal;
  #viewer;

  /**
   * @param {Bench} bench
   * @param {GameType} type
   * @param {object | undefined} rules those that differ from the defaults
   * @param {AbortSignal} signal
   */
  static async open(bench, type, rules, signal) {
    const seed = recall("seed") ?? randomId(3);
    const programs = Array.from({ length: type.seats }, () => bench.program(""));
    const { turns } = await trace({ type: type.type, programs, seed, rules, count: 1 }, signal);
    return new Workshop(bench, type, seed, turns[0], signal);
  }

  /**
   * @param {Bench} bench
   * @param {GameType} type
   * @param {string} seed
   * @param {Turn} start
   * @param {AbortSignal} signal
   */
  constructor(bench, type, seed, start, signal) {
    /** @type {{turnLimit: number}} */
    const rules = gameMember({ ...start, type: type.type }).rules;
    this.#bench = bench;
    this.#rules = rules;
    this.#signal = signal;
    this.#seed.value = seed;
    this.#lineUp = new LineUp(type);
    this.script = new ScriptPane(bench, type, () => this.#runButton.click(), signal);
    this.#viewer = new bench.Viewer(type, factsOf(type.type, this.#lineUp.seating, [0, 0]), [start], signal);
    const evaluation = new EvaluationCard({
      bench,
      rules,
      signal,
      validSource: () => this.script.validSource(),
      opponent: () => this.#lineUp.seating.bot,
      watch: (setup) => this.#watch(setup),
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
      this.#lineUp.element,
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

  /**
   * Plays a game that is no run of the script in the editor.
   * @param {Turn[]} turns
   * @param {GameFacts} game
   */
  show(turns, game) {
    this.#loading.abort();
    this.#run = undefined;
    refill(this.#outcome, undefined, () => undefined);
    this.#viewer.load(turns, game);
    this.#start();
  }

  async #play() {
    await this.#load(await this.script.validSource());
    this.#viewer.playhead.seek(0);
    this.#start();
  }

  /** After an edit it plays the game again, and goes on from the same turn. */
  async #step() {
    const shown = this.#seed.value === this.#run?.seed ? this.#viewer.turnsShown : 0;
    await this.#load(this.script.source === this.#run?.source ? this.#run.source : await this.script.validSource());
    this.#viewer.showTurns(shown);
    this.#viewer.showTurns(shown + 1);
  }

  /** @param {Setup} setup */
  async #watch({ source, seed, seating }) {
    this.#seed.value = seed;
    this.#lineUp.seating = seating;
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
    const { seating } = this.#lineUp;
    const last = this.#run;
    if (
      source === last?.source &&
      seed === last.seed &&
      seating.seat === last.seating.seat &&
      seating.bot === last.seating.bot
    )
      return;
    const { type, program } = this.#bench;
    const rules = this.#rules;
    const programs = seated(seating, program(source));
    const { turns, result, scores } = await trace({ type, programs, seed, rules, count: rules.turnLimit }, signal);
    signal.throwIfAborted();
    remember("seed", seed);
    const errors = result?.error ? [result.error] : turns.flatMap(({ seats }) => seats[seating.seat]?.error ?? []);
    this.#run = { source, seed, seating, game: factsOf(type, seating, scores), turns, result, errors };
    this.script.ranInto(source, errors[0]);
    this.#viewer.load(turns, this.#run.game);
  }

  #showOutcome() {
    const run = this.#run;
    if (!run) return;
    const stale = run.source !== this.script.source;
    refill(this.#outcome, [run.source, run.seed, run.seating, stale], () => {
      const keep = button("Save and share", { icon: "link", kind: "small" }, () => this.#store(run));
      return notice(
        run.errors.length ? "error" : "flag",
        h("div", "row spread", h("span", {}, ...outcomeOf(run), stale && " The script has changed since."), keep),
      );
    });
  }

  /**
   * Plays the run again as a stored game, which has a link and a replay file.
   * @param {Setup} setup
   */
  async #store({ source, seed, seating }) {
    const { type, program } = this.#bench;
    const rules = this.#rules;
    const seats = seated(seating, { player: "me", program: program(source) });
    /** @type {Snapshot} */
    const { id } = await post("/games", { type, seed, seats, [type]: { rules } });
    await post(`/games/${id}/advance`, { count: rules.turnLimit });
    go(`/games/${id}`);
  }
}

/** @param {Run} run */
function outcomeOf({ game, turns, result, errors }) {
  const last = turns[turns.length - 1].turn;
  if (!result) return [`The variables are large, so only the first ${counted(last, "turn")} can be shown.`];
  if (game.seats.length > 1) {
    const { headline, rest } = verdict(game, result);
    return [
      h("b", {}, headline),
      " ",
      rest,
      errors.length > 0 && ` Errors cost you ${counted(errors.length, "turn")}.`,
    ];
  }
  return [
    h("b", {}, ending(game.type, result.reason)),
    ` in turn ${last}, with ${counted(game.seats[0].score, "point")}. `,
    result.error && prose(result.error.detail),
  ];
}
