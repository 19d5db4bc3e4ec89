/** @import {GameType} from "botyard-api" */
/** @import {Example} from "./bench.js" */
import { button, disclosure } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { prose } from "../ui/words.js";

const STATEMENTS = [
  ["x = x + 1", "Sets a variable. It starts as 0, and keeps its value from turn to turn."],
  ["if x is 1 { … } elif x > 5 { … } else { … }", "Chooses. Blocks go between `{` and `}`."],
  ["is  is not  <  >  <=  >=", "Compare two numbers. 0 is false, and every other number is true."],
  ["and  or  not", "Join conditions. `and` and `or` go from left to right, so use brackets to mix them."],
  ["+  -  *  /  %", "Work on whole numbers. `/` rounds down, and `%` is the remainder."],
  ["for i = 0; i < 4; i = i + 1 { … }", "Repeats."],
  ["func near(d) { return d < 3 }", "Defines a function. Call it as `near(2)`."],
  ["list = [4, 5, 6]", "Makes an array. Its first cell is `list[0]`."],
  ["rand % 4", "A random number from 0 to 3."],
  ["# a comment", "Is skipped, to the end of its line."],
].map(([name, description]) => ({ name, description }));

/**
 * The language, the names that a script may use, and examples, in folds below the editor.
 * @param {GameType} type
 * @param {Example[]} examples
 * @param {(source: string) => unknown} open puts an example in the editor
 */
export function reference({ sensors, constants, language }, examples, open) {
  return h(
    "div",
    "folds references",
    disclosure(
      "Language",
      h("p", "hint", prose(`The script runs from top to bottom once a turn, and sets \`${language?.output}\`.`)),
      terms(STATEMENTS, "statements"),
      h("h3", {}, "Built-in names"),
      words(language?.builtIns),
      h(
        "p",
        "hint for-keyboards",
        "Ctrl+Enter runs. Tab completes a name, or indents. Esc and then Tab leaves the editor.",
      ),
    ),
    disclosure("Sensors", terms(sensors)),
    constants?.length ? disclosure("Constants", terms(constants)) : undefined,
    disclosure(
      "Examples",
      examples.map(({ title, source }) =>
        h(
          "figure",
          { class: "example", "aria-label": title },
          h(
            "figcaption",
            "row spread",
            title,
            button("Put it in the editor", { kind: "small" }, () => open(source)),
          ),
          h("pre", {}, source),
        ),
      ),
    ),
  );
}

/** @param {{name: string, description: string}[]} list */
function terms(list, kind = "") {
  return h(
    "dl",
    `reference ${kind}`,
    list.map(({ name, description }) => [h("dt", {}, h("code", {}, name)), h("dd", {}, prose(description))]),
  );
}

/** @param {string[]} list */
function words(list = []) {
  return h(
    "p",
    "words",
    list.map((word) => [h("code", {}, word), " "]),
  );
}
