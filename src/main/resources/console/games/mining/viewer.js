/** @import {GameType, MiningPosition, Turn} from "botyard-api" */
/** @import {GameFacts} from "../../play/words.js" */
import { occupant } from "../../play/words.js";
import { playbackBar } from "../../playback/playback-bar.js";
import { Playhead } from "../../playback/playhead.js";
import { card, disclosure } from "../../ui/controls.js";
import { h, refill } from "../../ui/dom.js";
import { notice } from "../../ui/feedback.js";
import { prose } from "../../ui/words.js";
import { VariablesCard } from "../../workshop/variables.js";
import { Board } from "./board.js";
import { explainTile } from "./board-help.js";
import { framesOf, positionOf, restAfter } from "./frames.js";
import { boardTable, inventory, legend } from "./legend.js";
import { SeatCard } from "./seat-card.js";
import { Story } from "./story.js";

const TICK_MILLISECONDS = 520;

/** Plays a duel's turns: the seats, the board, and the story of what happened. */
export class MiningViewer {
  #legend = h("div", "stack");
  #legendFold = disclosure("Tiles and blocks", this.#legend);
  #announcer = h("p", { class: "unseen", role: "status" });
  #table = h("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": "Tiles" });
  #tableFold = disclosure("The board as a table", this.#table);
  #errors = h("div", "stack script-errors");
  #variables = new VariablesCard((name, value) => this.#inWords(name, String(value)));
  #seats;
  #story;
  #type;
  /** @type {GameFacts & {mining?: MiningPosition}} */
  #game;
  #frames;
  /** @type {Turn[]} */
  #turns;

  /**
   * @param {GameType} type
   * @param {GameFacts} game
   * @param {Turn[]} turns from the starting position on
   * @param {AbortSignal} signal
   */
  constructor(type, game, turns, signal) {
    this.#type = type;
    this.#game = game;
    this.#frames = [restAfter(turns[0])];
    this.#turns = [turns[0]];
    this.#addFrames(turns);
    this.board = new Board(type, this.#frames[0].board);
    this.board.element.addEventListener("click", (press) =>
      explainTile(type, this.board, { game: this.#game, frame: this.#frames[this.playhead.index] }, press),
    );
    this.#seats = this.#frames[0].robots.map((_, seat) => new SeatCard(type, seat, signal));
    this.#story = new Story(type);
    this.playhead = new Playhead(TICK_MILLISECONDS, signal);
    this.stage = h(
      "div",
      "stage",
      h(
        "div",
        "seats",
        this.#seats.map(({ element }) => element),
      ),
      this.board.element,
      this.#story.caption,
      playbackBar(this.playhead, () => this.#place()),
      this.#announcer,
    );
    this.side = h(
      "div",
      "stack duel-side",
      card("What happened", this.#errors, this.#story.element),
      this.#variables.element,
      h("div", "card folds", this.#legendFold, this.#tableFold),
    );
    this.playhead.addEventListener("change", () => this.#draw());
    for (const fold of [this.#legendFold, this.#tableFold]) fold.addEventListener("toggle", () => this.#draw());
    this.playhead.load(this.#frames.length, this.#frames.length - 1);
  }

  /**
   * @param {GameFacts} game
   * @param {Turn[]} turns the same ones as before, and perhaps more
   */
  update(game, turns) {
    this.#game = game;
    this.#addFrames(turns);
    this.playhead.extend(this.#frames.length);
  }

  /**
   * Shows another game with the same rules, from its start.
   * @param {Turn[]} turns
   * @param {GameFacts} game
   */
  load(turns, game) {
    this.#game = game;
    this.#frames = [restAfter(turns[0])];
    this.#turns = [turns[0]];
    this.#addFrames(turns);
    this.playhead.load(this.#frames.length, 0);
  }

  /** Without the one that is running. */
  get turnsShown() {
    const { turn, tick } = this.#frames[this.playhead.index];
    return this.#turns.indexOf(turn) - (tick === undefined ? 0 : 1);
  }

  /** @param {number} count */
  showTurns(count) {
    const last = this.#turns[Math.min(count, this.#turns.length - 1)];
    this.playhead.seek(this.#frames.findLastIndex(({ turn }) => turn === last));
  }

  /** @param {Turn[]} turns */
  #addFrames(turns) {
    for (const turn of turns.slice(this.#turns.length)) {
      this.#frames.push(...framesOf(this.#type, positionOf(this.#turns[this.#turns.length - 1]), turn));
      this.#turns.push(turn);
    }
  }

  /**
   * The script's `program`, with the blocks by their names.
   * @param {string} name
   * @param {string} text
   */
  #inWords(name, text) {
    const { language, blocks, constants = [] } = this.#type;
    const named = constants.filter((constant) => blocks.some((block) => block.name === constant.name));
    if (name !== language?.output) return text;
    return text.replace(/-?\d+/g, (number) => named.find(({ value }) => String(value) === number)?.name ?? number);
  }

  /**
   * A script runs before its turn, so these are the variables that chose the blocks that are running.
   * @param {Turn} turn
   */
  #drawScript(turn) {
    // A stored game's history has no variables, but its owner's snapshot has the present ones.
    const { scripts } = (this.playhead.atEnd && this.#game.mining) || positionOf(turn);
    const before = this.#turns[this.#turns.indexOf(turn) - 1]?.mining?.scripts;
    const awaited = this.#turns.at(-1)?.mining?.scripts && { variables: {} };
    const errors = turn.seats.flatMap(({ error }) => error ?? []);
    this.#variables.show(scripts?.[0] ?? awaited ?? {}, before?.[0], { turn: turn.turn, failed: errors.length > 0 });
    this.#errors.hidden = !errors.length;
    refill(this.#errors, errors, () =>
      errors.map(({ line, detail }) => notice("error", `The script played nothing. Line ${line}: `, prose(detail))),
    );
  }

  #place() {
    const { turn, tick } = this.#frames[this.playhead.index];
    if (turn.turn === 0) return "Start";
    return tick === undefined ? `After turn ${turn.turn}` : `Turn ${turn.turn}, step ${tick + 1}`;
  }

  /**
   * While a clock runs, a long turn plays faster, so that it fits in the time that the rules set aside.
   * @param {Turn} turn
   */
  #paceOf(turn) {
    const { turnSeconds, playbackSeconds } = positionOf(turn).rules;
    if (!turnSeconds || !playbackSeconds || this.#game.status !== "active") return TICK_MILLISECONDS;
    const ticks = (turn.events.findLast(({ tick }) => tick !== undefined)?.tick ?? 0) + 1;
    return Math.min(TICK_MILLISECONDS, (1000 * playbackSeconds - TICK_MILLISECONDS) / ticks);
  }

  #draw() {
    const { index, motion, atEnd } = this.playhead;
    const frame = this.#frames[index];
    this.playhead.pace = this.#paceOf(frame.turn);
    this.stage.classList.toggle("running", frame.tick !== undefined);
    for (const seat of this.#seats) seat.show(this.#game, frame, atEnd);
    this.board.show(frame, motion);
    this.#story.show(this.#game, frame);
    this.#drawScript(frame.turn);
    if (this.#tableFold.open) refill(this.#table, [frame.board, frame.robots], () => boardTable(this.#type, frame));
    if (this.#legendFold.open) {
      const present = inventory(this.#frames);
      refill(this.#legend, present, () => legend(this.#type, positionOf(frame.turn).rules, present));
    }
    if (frame.tick === undefined) {
      const scores = frame.robots.map(
        ({ score }, seat) => `${occupant(this.#game.seats[seat]).textContent} has ${score}`,
      );
      refill(this.#announcer, index, () => `${this.#place()}: ${scores.join(", ")}.`);
    }
  }
}
