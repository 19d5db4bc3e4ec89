/** @import {GameType, MiningPosition, Turn} from "botyard-api" */
/** @import {GameFacts} from "../../play/words.js" */
import { playbackBar } from "../../playback/playback-bar.js";
import { Playhead } from "../../playback/playhead.js";
import { card, disclosure } from "../../ui/controls.js";
import { fill, h, refill } from "../../ui/dom.js";
import { empty, notice } from "../../ui/feedback.js";
import { icon } from "../../ui/icons.js";
import { prose } from "../../ui/words.js";
import { VariablesCard } from "../../workshop/variables.js";
import { seatLetter } from "./art.js";
import { Board } from "./board.js";
import { framesOf, positionOf, restAfter } from "./frames.js";
import { boardTable, legend } from "./legend.js";
import { storyOf } from "./narration.js";
import { seatCard } from "./seat-card.js";

const TICK_MILLISECONDS = 520;

/** Plays a duel's turns: the seats, the board, and the story of what happened. */
export class MiningViewer {
  #seats = h("div", "seats");
  #story = h("div", { class: "story", tabindex: 0, role: "group", "aria-label": "Events" });
  /** On a phone the story is out of sight, so its latest line is repeated under the board. */
  #caption = h("ol", { class: "story caption", "aria-hidden": true });
  #announcer = h("p", { class: "unseen", role: "status" });
  #table = h("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": "Tiles" });
  #tableFold = disclosure("The board as a table", this.#table);
  #errors = h("div", "stack script-errors");
  #variables = new VariablesCard((name, value) => this.#inWords(name, String(value)));
  #loads = 0;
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
    this.playhead = new Playhead(TICK_MILLISECONDS, signal);
    this.stage = h(
      "div",
      "stage",
      this.#seats,
      this.board.element,
      this.#caption,
      playbackBar(this.playhead, () => this.#place()),
      this.#announcer,
    );
    this.side = h(
      "div",
      "stack duel-side",
      card("What happened", this.#errors, this.#story),
      this.#variables.element,
      h("div", "card folds", disclosure("Tiles and blocks", legend(type)), this.#tableFold),
    );
    this.playhead.addEventListener("change", () => this.#draw());
    this.#tableFold.addEventListener("toggle", () => this.#draw());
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
    this.#loads++;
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
    this.#variables.show(scripts?.[0] ?? awaited ?? {}, before?.[0]);
    const errors = turn.seats.flatMap(({ error }) => error ?? []);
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

  #draw() {
    const { index, motion } = this.playhead;
    const frame = this.#frames[index];
    refill(this.#seats, [index, this.#game, this.#loads], () =>
      frame.robots.map((_, seat) => seatCard(this.#type, this.#game, frame, seat)),
    );
    this.board.show(frame, motion);
    if (this.#tableFold.open) refill(this.#table, [frame.board, frame.robots], () => boardTable(this.#type, frame));
    this.#drawScript(frame.turn);

    const story = storyOf(
      this.#type,
      frame.turn.events.filter(({ tick = 0 }) => tick <= (frame.tick ?? Infinity)),
    );
    const lines = story.map(({ seat, text, failed, times }) =>
      h(
        "li",
        failed ? "failed" : "",
        h("b", `letter seat-${seat}`, seatLetter(seat)),
        h("span", {}, failed && icon("warning"), text, times > 1 && ` (×${times})`),
      ),
    );
    const nothing =
      frame.turn.turn === 0 ? "Each turn’s finds and failures appear here." : "Nothing was mined, and nothing failed.";
    fill(this.#story, lines.length ? h("ol", {}, lines) : empty(nothing));
    fill(this.#caption, lines.at(-1)?.cloneNode(true));
    this.#story.scrollTop = this.#story.scrollHeight;
    if (frame.tick === undefined) {
      const scores = frame.robots.map(({ score }, seat) => `${seatLetter(seat)} has ${score}`).join(", ");
      refill(this.#announcer, index, () => `${this.#place()}: ${scores}.`);
    }
  }
}
