/** @import {EscapePosition, GameType} from "botyard-api" */
import { meaning } from "../../api/catalogue.js";
import { card } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { prose } from "../../ui/words.js";
import { VariablesCard } from "../../workshop/variables.js";

/** The sensors that the script reads next, and the variables that it has left. */
export class Inspector {
  /** @type {string | undefined} The sensor that the user points at. */
  chosen;
  /** @type {Map<string, {button: HTMLElement, value: HTMLElement}>} */
  #readings = new Map();
  #help = h("p", "hint sensor-help", "Point at a sensor to see what it tells, and where it looks.");
  #variables = new VariablesCard((name, value) => {
    const move = name === this.#type.language?.output && this.#moveOf(value);
    return move ? `${move} (${value})` : String(value);
  });
  #type;

  /**
   * @param {GameType} type
   * @param {() => void} onChoose
   */
  constructor(type, onChoose) {
    this.#type = type;
    const buttons = type.sensors.map(({ name, description }) => {
      const choose = (/** @type {string | undefined} */ sensor) => () => {
        this.chosen = sensor;
        fill(this.#help, h("code", {}, name), " ", prose(description));
        onChoose();
      };
      const value = h("b");
      const listeners = {
        onpointerenter: choose(name),
        onfocus: choose(name),
        onclick: choose(name),
        onpointerleave: choose(undefined),
        onblur: choose(undefined),
      };
      const button = h(
        "button",
        { type: "button", class: "sensor", "aria-description": description, ...listeners },
        h("span", {}, name),
        " ",
        value,
      );
      this.#readings.set(name, { button, value });
      return button;
    });
    this.element = h(
      "div",
      "inspector",
      card("Sensors", h("div", "sensors", buttons), this.#help),
      this.#variables.element,
    );
  }

  /**
   * @param {EscapePosition} position
   * @param {EscapePosition} [before] to mark what has changed
   * @param {{turn: number, failed: boolean}} [run] the turn that led there
   */
  show(position, before, run) {
    const { sensors } = position;
    for (const [name, { button, value }] of this.#readings) {
      const move = this.#moveOf(sensors[name]);
      value.textContent =
        move && meaning(this.#type.sensors, name).includes(`\`${move}\``) ? move : String(sensors[name]);
      button.classList.toggle("sensing", sensors[name] !== 0);
    }
    // A failed turn changes nothing, which a stored game has no earlier variables to show.
    this.#variables.show(position, run?.failed ? position : before, run);
  }

  /** @param {number | string} code */
  #moveOf(code) {
    return code === 0 ? undefined : this.#type.moves.find((move) => move.code === code)?.name;
  }
}
