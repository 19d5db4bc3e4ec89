/** @import {EscapePosition, GameType} from "botyard-api" */
import { meaning } from "../../api/catalogue.js";
import { card } from "../../ui/controls.js";
import { fill, h, refill } from "../../ui/dom.js";
import { empty } from "../../ui/feedback.js";
import { counted, prose } from "../../ui/words.js";

const LONGEST_VALUE = 2000;

/** The sensors that the script reads next, and the variables that it has left. */
export class Inspector {
  /** @type {string | undefined} The sensor that the user points at. */
  chosen;
  /** @type {Map<string, {button: HTMLElement, value: HTMLElement}>} */
  #readings = new Map();
  #help = h("p", "hint sensor-help", "Point at a sensor to see what it tells, and where it looks.");
  #variables = h("div", { class: "variables", tabindex: 0, role: "group", "aria-label": "Values" });
  #variablesCard = card("Variables", this.#variables);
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
      this.#variablesCard,
    );
  }

  /**
   * @param {EscapePosition} position
   * @param {EscapePosition} [before] to mark what has changed
   */
  show({ sensors, variables, arrays, operationsUsed }, before) {
    for (const [name, { button, value }] of this.#readings) {
      const move = this.#moveOf(sensors[name]);
      value.textContent =
        move && meaning(this.#type.sensors, name).includes(`\`${move}\``) ? move : String(sensors[name]);
      button.classList.toggle("sensing", sensors[name] !== 0);
    }
    this.#variablesCard.hidden = !variables;
    const values = Object.entries({ ...variables, ...arrays }).sort(([a], [b]) => a.localeCompare(b));
    const earlier = new Map(Object.entries({ ...before?.variables, ...before?.arrays }));
    const rows = values.map(([name, value]) => {
      const move = name === this.#type.language?.output && this.#moveOf(value);
      const text = move ? `${move} (${value})` : String(value);
      return [
        name,
        text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text,
        earlier.get(name) !== value,
      ];
    });
    refill(this.#variables, [rows, operationsUsed], () => [
      rows.length
        ? h(
            "dl",
            {},
            rows.map(([name, text, changed]) => [
              h("dt", {}, String(name)),
              h("dd", {}, changed ? h("mark", { title: "Changed in this turn" }, String(text)) : String(text)),
            ]),
          )
        : empty("None yet."),
      h("p", "hint", `${counted(operationsUsed ?? 0, "operation")} so far`),
    ]);
  }

  /** @param {number | string} code */
  #moveOf(code) {
    return code === 0 ? undefined : this.#type.moves.find((move) => move.code === code)?.name;
  }
}
