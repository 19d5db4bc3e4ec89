/** @import {GameType, Message, Result, Snapshot, Turn} from "botyard-api" */
/** @import {GameFacts} from "../play/words.js" */
/** @import {Work} from "./autosave.js" */
/** @import {Bench} from "./bench.js" */
/** @import {Seating} from "./line-up.js" */
import { gameMember } from "../api/catalogue.js";
import { get, post, randomId } from "../api/client.js";
import { recall, remember } from "../api/storage.js";
import { ending, verdict } from "../play/words.js";
import { go } from "../shell/router.js";
import { button } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { helpButton } from "../ui/explainer.js";
import { notice } from "../ui/feedback.js";
import { counted, prose } from "../ui/words.js";
import { Autosave } from "./autosave.js";
import { EvaluationCard } from "./evaluation.js";
import { LineUp, factsOf, seated } from "./line-up.js";
import { reference } from "./reference.js";
import { asEdited } from "./saved-scripts.js";
import { downloadButton, openButton } from "./script-files.js";
import { ScriptPane } from "./script-pane.js";
import { trace } from "./trace.js";
import { versionList } from "./version-list.js";
import { Versions, versionName } from "./versions.js";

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
  #whose = h("p", "whose");
  #runButton = button("Run", { icon: "play", kind: "primary" }, () => this.#play());
  /** @type {Run | undefined} */
  #run;
  /** @type {string | undefined} What the editor held when the run was asked for. A report's game may be another text's. */
  #askedWith;
  #loading = new AbortController();
  #lineUp;
  #viewer;
  #given;

  /**
   * @param {Bench} bench
   * @param {GameType} type
   * @param {Work} work
   * @param {object | undefined} rules those that differ from the defaults
   * @param {AbortSignal} signal
   */
  static async open(bench, type, work, rules, signal) {
    const seed = recall("seed") ?? randomId(3);
    const programs = Array.from({ length: type.seats }, () => bench.program(""));
    const [{ turns }, versions] = await Promise.all([
      trace({ type: type.type, programs, seed, rules, count: 1 }, signal),
      Versions.open(type.type),
    ]);
    signal.throwIfAborted();
    return new Workshop(bench, type, { work, versions, seed, start: turns[0] }, signal);
  }

  /**
   * @param {Bench} bench
   * @param {GameType} type
   * @param {{work: Work, versions: Versions, seed: string, start: Turn}} opening
   * @param {AbortSignal} signal
   */
  constructor(bench, type, { work, versions, seed, start }, signal) {
    this.bench = bench;
    this.versions = versions;
    this.signal = signal;
    /** @type {{turnLimit: number}} */
    this.rules = gameMember({ ...start, type: type.type }).rules;
    this.rulesKey = Object.values(this.rules).join();
    this.script = new ScriptPane(bench, type, work.copy.state.source, () => this.#runButton.click(), signal);
    this.#given = [type.starterScript, ...bench.examples.map(({ source }) => source)];
    this.#seed.value = seed;
    this.#lineUp = new LineUp(type);
    this.#viewer = new bench.Viewer(type, factsOf(type.type, this.seating, [0, 0]), [start], signal);
    const evaluation = new EvaluationCard(this);
    this.element = h(
      "div",
      "workshop",
      this.#writing(type, new Autosave(work, this.script, versions, signal)),
      h("div", "stack running", this.#whose, this.#viewer.stage, this.#viewer.side),
      evaluation.element,
      versionList(this, (version) => evaluation.show(version)),
    );
    for (const part of [this.#viewer.playhead, this.script, versions]) {
      part.addEventListener("change", () => this.#showOutcome());
    }
  }

  get seating() {
    return this.#lineUp.seating;
  }

  /**
   * Puts another text in the editor. The player's own work becomes a version first, so that it is not lost.
   * @param {string} source
   */
  async replaceScript(source) {
    const text = asEdited(source);
    const isSafe = (/** @type {string} */ old) =>
      old === text || !old.trim() || this.#given.includes(old) || this.versions.of(old);
    while (!isSafe(this.script.source)) await this.versions.keep(this.script.source, { origin: "replaced" });
    this.script.source = text;
    this.script.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {GameType} type
   * @param {Autosave} autosave
   */
  #writing(type, autosave) {
    const { briefing, seedDecides, examples } = this.bench;
    const { goal, facts } = briefing(this.rules);
    const aboutSeeds = `A seed is any text that picks one game. The same seed always gives the same ${seedDecides}.`;
    const replace = (/** @type {string} */ source) => this.replaceScript(source);
    const step = button("Step", { icon: "next" }, () => this.#step());
    const reroll = button("Run with a new seed", { icon: "dice", iconOnly: true }, () => {
      this.#seed.value = "";
      return this.#play();
    });
    const download = downloadButton("Download", { kind: "quiet small" }, () => ({
      title: type.type,
      source: this.script.source,
    }));
    this.#outcome.append(h("p", "hint", aboutSeeds));
    return h(
      "section",
      { class: "card stack writing", "aria-label": "Script editor" },
      h("p", "briefing", h("b", {}, "Goal: "), prose([goal, ...facts].join(" "))),
      h(
        "div",
        "row spread",
        h("div", "row", this.#runButton, step),
        h("div", "row", h("label", "inline", "Seed", this.#seed), reroll, helpButton("What is a seed?", aboutSeeds)),
      ),
      this.#lineUp.element,
      this.script.element,
      h("div", "row spread", autosave.status, h("div", "row", openButton(type.limits.sourceBytes, replace), download)),
      autosave.alert,
      this.#outcome,
      reference(type, examples, replace),
    );
  }

  /**
   * Plays a game that is no run of the script in the editor.
   * @param {Turn[]} turns
   * @param {GameFacts} game
   * @param {string} whose says which script plays
   */
  show(turns, game, whose) {
    this.#loading.abort();
    this.#run = undefined;
    refill(this.#outcome, undefined, () => undefined);
    refill(this.#whose, whose, () => whose);
    this.#viewer.load(turns, game);
    this.#start();
  }

  async #play() {
    await this.#load(await this.script.validSource());
    this.#viewer.playhead.seek(0);
    this.#start();
  }

  /** Goes on with the game that is shown. After an edit it plays the new text, and goes on from the same turn. */
  async #step() {
    const sameSeed = this.#seed.value === this.#run?.seed;
    const shown = sameSeed ? this.#viewer.turnsShown : 0;
    const unedited = sameSeed && this.script.source === this.#askedWith;
    await this.#load(unedited && this.#run ? this.#run.source : await this.script.validSource());
    this.#viewer.showTurns(shown);
    this.#viewer.showTurns(shown + 1);
    // Beside the editor the board is in view, and the button must stay under the pointer.
    if (this.#viewer.stage.getBoundingClientRect().top > this.script.element.getBoundingClientRect().bottom) {
      this.#bringIntoView();
    }
  }

  /** @param {Setup} setup */
  async watch({ source, seed, seating }) {
    this.#seed.value = seed;
    this.#lineUp.seating = seating;
    await this.#load(source);
    this.#viewer.playhead.seek(0);
    this.#start();
  }

  #start() {
    this.#bringIntoView();
    this.#viewer.playhead.play();
  }

  /** The variables too, but the board comes first. */
  #bringIntoView() {
    this.#viewer.side?.querySelector(".card:has(> .variables)")?.scrollIntoView({ block: "nearest" });
    (this.#whose.hasChildNodes() ? this.#whose : this.#viewer.stage).scrollIntoView({ block: "nearest" });
  }

  /** @param {string} source a later call cancels this one, so that a slow answer cannot replace a newer run */
  async #load(source) {
    this.#loading.abort();
    this.#loading = new AbortController();
    const signal = AbortSignal.any([this.signal, this.#loading.signal]);
    const seed = (this.#seed.value ||= randomId(3));
    const { seating } = this.#lineUp;
    const last = this.#run;
    const askedWith = this.script.source;
    if (
      source === last?.source &&
      seed === last.seed &&
      seating.seat === last.seating.seat &&
      seating.bot === last.seating.bot
    ) {
      this.#askedWith = askedWith;
      return;
    }
    const { type, program } = this.bench;
    const { rules } = this;
    const programs = seated(seating, program(source));
    const { turns, result, scores } = await trace({ type, programs, seed, rules, count: rules.turnLimit }, signal);
    signal.throwIfAborted();
    remember("seed", seed);
    this.#askedWith = askedWith;
    const errors = result?.error ? [result.error] : turns.flatMap(({ seats }) => seats[seating.seat]?.error ?? []);
    this.#run = { source, seed, seating, game: factsOf(type, seating, scores), turns, result, errors };
    this.script.ranInto(source, errors[0]);
    this.#viewer.load(turns, this.#run.game);
  }

  #showOutcome() {
    const run = this.#run;
    if (!run) return;
    const version = this.versions.of(run.source);
    const other = run.source !== this.script.source && (version ? versionName(version) : "an earlier text");
    refill(this.#whose, other, () => other && `This game is of ${other}, not the script in the editor.`);
    refill(this.#outcome, [run.source, run.seed, run.seating, other], () => {
      const keep = button("Save and share", { icon: "link", kind: "small" }, () => this.#store(run));
      const text = h("span", {}, other && `With ${other}: `, ...outcomeOf(run));
      return notice(other ? "warning" : run.errors.length ? "error" : "flag", h("div", "row spread", text, keep));
    });
  }

  /**
   * Plays the run again as a stored game, which has a link and a replay file. The server plays it to its end by itself,
   * so a cut network leaves no game half played.
   * @param {Setup} setup
   */
  async #store({ source, seed, seating }) {
    const { bench, rules, signal } = this;
    const { type, program } = bench;
    const seats = seated(seating, { player: "me", program: program(source), autoplay: true });
    /** @type {Snapshot} */
    let game = await post("/games", { type, seed, seats, visibility: "unlisted", [type]: { rules } });
    while (game.status !== "finished") {
      game = await get(`/games/${game.id}`, {
        signal,
        query: { wait: 20, afterVersion: game.version },
        attempts: Infinity,
      });
    }
    go(`/games/${game.id}`);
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
