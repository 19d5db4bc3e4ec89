/** @import {GameType} from "botyard-api" */
/** @import {GameFacts} from "../play/words.js" */
import { session } from "../api/session.js";
import { houseBotMenu } from "../play/new-game.js";
import { moduleOf } from "../shell/game-modules.js";
import { select } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @typedef {{seat: number, bot?: string}} Seating the script's seat, and in a duel the house bot in the other */

/** The menus for a duel's opponent and the script's seat. A game for one has nothing to choose. */
export class LineUp {
  #bot;
  #seat;
  #duel;

  /** @param {GameType} type */
  constructor(type) {
    this.#duel = type.seats > 1;
    this.#bot = houseBotMenu(type);
    this.#seat = select([0, 1], 0, moduleOf(type.type)?.seatName, { "aria-label": "Your seat" });
    this.element =
      this.#duel &&
      h("div", "row", h("label", "inline", "Play as", this.#seat), h("label", "inline", "against", this.#bot));
  }

  /** @returns {Seating} */
  get seating() {
    return this.#duel ? { seat: Number(this.#seat.value), bot: this.#bot.value } : { seat: 0 };
  }

  set seating({ seat, bot }) {
    this.#seat.value = String(seat);
    if (bot) this.#bot.value = bot;
  }
}

/**
 * One item for each seat: the script's own, and the house bot.
 * @template Own
 * @param {Seating} seating
 * @param {Own} own
 * @returns {(Own | {bot: string})[]}
 */
export function seated({ seat, bot }, own) {
  if (!bot) return [own];
  return seat === 0 ? [own, { bot }] : [{ bot }, own];
}

/**
 * A run, as a viewer knows a game.
 * @param {string} type
 * @param {Seating} seating
 * @param {number[]} scores
 * @returns {GameFacts}
 */
export function factsOf(type, seating, scores) {
  const seats = seated(seating, { player: { name: session.player?.name } });
  return { type, seats: seats.map((who, seat) => ({ ...who, seat, score: scores[seat] })), yourSeats: [seating.seat] };
}
