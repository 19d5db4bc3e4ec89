/** @import {GameType} from "botyard-api" */
import { disclosure } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { prose } from "../ui/words.js";

/**
 * The names that a script may use, in folds under the editor.
 * @param {GameType} type
 */
export function reference({ sensors, constants, language }) {
  return h(
    "div",
    "folds",
    disclosure("Sensors", terms(sensors)),
    constants?.length ? disclosure("Constants", terms(constants)) : undefined,
    disclosure(
      "Words and keys",
      h("h3", {}, "Keywords"),
      words(language?.keywords),
      h("h3", {}, "Built-in names"),
      words(language?.builtIns),
      h("p", "hint", "Ctrl+Enter runs. Tab completes a name, or indents. Esc and then Tab leaves the editor."),
    ),
  );
}

/** @param {{name: string, description: string}[]} list */
function terms(list) {
  return h(
    "dl",
    "reference",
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
