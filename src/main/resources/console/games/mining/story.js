/** @import {GameType} from "botyard-api" */
/** @import {GameFacts} from "../../play/words.js" */
/** @import {Frame} from "./frames.js" */
import { occupant } from "../../play/words.js";
import { h, refill } from "../../ui/dom.js";
import { empty } from "../../ui/feedback.js";
import { icon } from "../../ui/icons.js";
import { seatLetter } from "./art.js";
import { positionOf } from "./frames.js";
import { lessons } from "./lessons.js";
import { storyOf } from "./narration.js";

/** What has happened in a turn, up to the frame that is shown. */
export class Story {
  element = h("div", { class: "story", tabindex: 0, role: "group", "aria-label": "Events" });
  /** On a phone the story is out of sight, so one line of it is repeated under the board. */
  caption = h("ol", { class: "story caption", "aria-hidden": true });
  #type;

  /** @param {GameType} type */
  constructor(type) {
    this.#type = type;
  }

  /**
   * @param {GameFacts} game
   * @param {Frame} frame
   */
  show(game, { turn, tick, events }) {
    const resting = tick === undefined;
    const story = storyOf(
      this.#type,
      turn.events.filter((event) => (event.tick ?? 0) <= (tick ?? Infinity)),
    );
    const names = game.seats.map((seat) => occupant(seat).textContent);
    const line = (/** @type {typeof story[number]} */ { seat, text, failed, times }) =>
      h(
        "li",
        failed ? "failed" : "",
        h("b", { class: `letter seat-${seat}`, "aria-hidden": true }, seatLetter(seat)),
        h(
          "span",
          {},
          h("b", {}, occupant(game.seats[seat]), ": "),
          failed && icon("warning"),
          text,
          times > 1 && ` (×${times})`,
        ),
      );
    const recharge = events.find(({ kind }) => kind === "recharged")?.amount;
    const quiet =
      turn.turn === 0 ? lessons(this.#type, positionOf(turn).rules).goal : "Nothing was mined, and nothing failed.";
    refill(this.element, [story, names, quiet, recharge], () => {
      requestAnimationFrame(() => (this.element.scrollTop = this.element.scrollHeight));
      return [
        story.length ? h("ol", {}, story.map(line)) : empty(quiet),
        recharge ? h("p", "recharge", icon("energy"), ` Both robots got ${recharge} energy back.`) : null,
      ];
    });
    // Once the turn is over, a player most needs to know why a block of theirs failed.
    const own = resting ? story.filter(({ seat }) => game.yourSeats?.includes(seat)) : [];
    const latest = own.findLast(({ failed }) => failed) ?? own.at(-1) ?? story.at(-1);
    refill(this.caption, [latest, names, resting && quiet], () =>
      latest ? line(latest) : resting && h("li", {}, quiet),
    );
  }
}
