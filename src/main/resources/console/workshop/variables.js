import { toolCard } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { empty } from "../ui/feedback.js";
import { counted } from "../ui/words.js";

/** @typedef {{variables?: Record<string, number>, arrays?: Record<string, string>, operationsUsed?: number}} Memory */

const LONGEST_VALUE = 2000;
/** Two variables with up to so many characters fit side by side. */
const SHORT_ROW = 15;

/** The globals that a script has left after a turn. */
export class VariablesCard {
  #list = h("div", { class: "variables", tabindex: 0, role: "group", "aria-label": "Values" });
  #when = h("span", "hint when");
  element = toolCard("Variables", this.#when, this.#list);
  #inWords;

  /** @param {(name: string, value: number | string) => string} inWords may show a number as the name that it stands for */
  constructor(inWords) {
    this.#inWords = inWords;
  }

  /**
   * @param {Memory} memory without variables, the card is hidden
   * @param {Memory} [before] to mark what has changed
   * @param {{turn: number, failed: boolean}} [run] the turn that is shown, and whether its script had an error
   */
  show({ variables, arrays, operationsUsed }, before, run) {
    this.element.hidden = !variables;
    const values = Object.entries({ ...variables, ...arrays }).sort(([a], [b]) => a.localeCompare(b));
    const earlier = new Map(Object.entries({ ...before?.variables, ...before?.arrays }));
    const rows = values.map(([name, value]) => {
      const text = this.#inWords(name, value);
      return {
        name,
        text: text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text,
        changed: earlier.get(name) !== value,
      };
    });
    const unchanged = Boolean(before?.variables) && rows.every(({ changed }) => !changed);
    this.#when.classList.toggle("failed", Boolean(run?.failed));
    this.#when.textContent = run?.turn ? origin(run, unchanged) : "";
    refill(this.#list, [rows, operationsUsed], () => [
      rows.length
        ? h(
            "dl",
            {},
            rows.map(({ name, text, changed }) =>
              h(
                "div",
                name.length + text.length > SHORT_ROW ? "long" : "",
                h("dt", {}, name),
                h("dd", {}, changed ? h("mark", { title: "Changed in this turn" }, text) : text),
              ),
            ),
          )
        : empty("None yet."),
      h("p", "hint", `${counted(operationsUsed ?? 0, "operation")} so far`),
    ]);
  }
}

/**
 * A runtime error undoes its turn's changes, so the values may be an earlier turn's.
 * @param {{turn: number, failed: boolean}} run
 * @param {boolean} unchanged whether they are known to be as before that turn
 */
function origin({ turn, failed }, unchanged) {
  if (!failed) return `from turn ${turn}`;
  return unchanged ? `from before turn ${turn}, which failed` : `as left when turn ${turn} failed`;
}
