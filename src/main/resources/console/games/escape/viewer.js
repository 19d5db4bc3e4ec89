/** @import {EscapePosition, GameType, SensorZone, Turn} from "botyard-api" */
/** @import {GameFacts} from "../../play/words.js" */
import { playbackBar } from "../../playback/playback-bar.js";
import { Playhead } from "../../playback/playhead.js";
import { checkbox } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { report } from "../../ui/feedback.js";
import { figureItems } from "../../ui/table.js";
import { figure, label } from "../../ui/words.js";
import { token } from "./art.js";
import { Floor } from "./floor.js";
import { Inspector } from "./inspector.js";
import { fetchZones } from "./zones.js";

const TURN_MILLISECONDS = 200;

/** @type {(turn: Turn) => EscapePosition} */
const positionOf = ({ escape }) => /** @type {EscapePosition} */ (escape);

/** @type {(turn: Turn) => boolean} A turn whose script fails has no events. */
const failed = ({ events }) => !events.length;

/** Plays an escape game's turns: the floor, the sensors and the variables. All its games must have the same rules. */
export class EscapeViewer {
  #figures = h("dl", "figures");
  #showZones = checkbox("Sensor zones", true, () => this.#drawZones());
  #closeUp = checkbox("Close-up", matchMedia("(width < 700px)").matches, () => this.#draw(0));
  /** @type {SensorZone[]} */
  #zones = [];
  #game;
  #turns;
  #floor;
  #inspector;

  /**
   * @param {GameType} type
   * @param {GameFacts & {escape?: EscapePosition}} game
   * @param {Turn[]} turns from the starting position on
   * @param {AbortSignal} signal
   */
  constructor(type, game, turns, signal) {
    const { rules } = positionOf(turns[0]);
    this.#game = game;
    this.#turns = turns;
    this.#floor = new Floor(rules);
    this.#inspector = new Inspector(type, () => this.#drawZones());
    this.playhead = new Playhead(TURN_MILLISECONDS, signal);
    const key = /** @type {const} */ (["player", "robot", "heap", "stairs"]).map((kind) =>
      h("span", {}, token(kind), label(kind)),
    );
    const place = () => {
      const turn = this.#turns[this.playhead.index];
      return this.playhead.index ? `${failed(turn) ? "Error in" : "After"} turn ${turn.turn}` : "Start";
    };
    this.stage = h(
      "div",
      "stage",
      this.#figures,
      this.#floor.element,
      playbackBar(this.playhead, place),
      h("div", "row spread floor-key", h("div", "row", key), h("div", "row", this.#showZones, this.#closeUp)),
    );
    this.side = this.#inspector.element;
    this.playhead.addEventListener("change", () => this.#draw(this.playhead.motion));
    this.playhead.load(turns.length, turns.length - 1);
    fetchZones(rules, signal).then((zones) => {
      this.#zones = zones;
      this.#drawZones();
    }, report);
  }

  /**
   * @param {GameFacts & {escape?: EscapePosition}} game
   * @param {Turn[]} turns the same ones as before, and perhaps more
   */
  update(game, turns) {
    this.#game = game;
    this.#turns = turns;
    this.playhead.extend(turns.length);
  }

  /**
   * Shows another game, from its start.
   * @param {Turn[]} turns
   */
  load(turns) {
    this.#turns = turns;
    this.playhead.load(turns.length, 0);
  }

  get turnsShown() {
    return this.playhead.index;
  }

  /** @param {number} count */
  showTurns(count) {
    this.playhead.seek(count);
  }

  /** @param {number} motion */
  #draw(motion) {
    const { index, atEnd } = this.playhead;
    const turn = this.#turns[index];
    const position = positionOf(turn);
    this.#floor.show(position, turn.events, motion);
    this.#floor.aim(position, this.#closeUp.input.checked, motion);
    this.#drawZones();
    // A stored game's history has no variables, but its owner's snapshot has the present ones.
    this.#inspector.show((atEnd && this.#game.escape) || position, this.#turns[index - 1]?.escape, {
      turn: turn.turn,
      failed: index > 0 && failed(turn),
    });
    const next = this.#turns[index + 1]?.seats[0].move;
    const figures = {
      Score: figure(position.score),
      Level: position.level,
      Robots: position.robots.length,
      "Next move": next ?? "–",
    };
    fill(this.#figures, figureItems(figures));
  }

  #drawZones() {
    const { chosen } = this.#inspector;
    const zones = this.#zones.filter(({ sensor }) => this.#showZones.input.checked || sensor === chosen);
    this.#floor.showZones(positionOf(this.#turns[this.playhead.index]), zones, chosen);
  }
}
