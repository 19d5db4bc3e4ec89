/** @import {RosterRow, SkippedLine} from "botyard-api" */
import { linkTo } from "../shell/router.js";
import { button, copyButton, toolCard } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { notice } from "../ui/feedback.js";
import { counted, name } from "../ui/words.js";

/** @type {Map<string, Map<string, RosterRow>>} The keys that are not put away yet, by contest and then by entrant. */
const held = new Map();

addEventListener("beforeunload", (event) => {
  if ([...held.values()].some((rows) => rows.size)) event.preventDefault();
});

/** @param {string} path a deleted contest's */
export function forgetKeys(path) {
  held.delete(path);
}

/** A roster's new keys, as slips to print or copy. They are stored nowhere, and last until the tab is reloaded. */
export class KeySheet {
  /** @type {Map<string, RosterRow>} */
  #rows;
  #slips = h("ul", "slips");
  #notes = h("div", "stack");

  /** @param {string} path the contest's */
  constructor(path) {
    this.#rows = held.get(path) ?? new Map();
    held.set(path, this.#rows);
    const print = button("Print", { kind: "primary" }, () => window.print());
    const done = button("Done", {}, async () => {
      await confirm("Put the keys away?", "They cannot be shown again, but you can make new ones.", "Put them away");
      this.#rows.clear();
      fill(this.#slips);
      this.element.hidden = true;
    });
    this.element = toolCard("Keys to hand out", [print, done], this.#notes, this.#slips);
    Object.assign(this.element, { tabIndex: -1, hidden: true }).classList.add("key-sheet");
    if (this.#rows.size) this.add([]);
  }

  /**
   * @param {RosterRow[]} rows
   * @param {SkippedLine[]} [skipped]
   */
  add(rows, skipped = []) {
    for (const row of rows) if (row.apiKey) this.#rows.set(row.id, row);
    const known = rows.filter(({ apiKey }) => !apiKey).length;
    fill(
      this.#notes,
      notice(
        "warning",
        "Keys are shown only now. Print or copy them before you leave, and keep them off the projector.",
      ),
      known > 0 && h("p", "hint", `No new key was made for ${counted(known, "name")} that the roster had already.`),
      skipped.map(({ line, text }) => h("p", "hint", `Line ${line} was taken for a heading: `, name(text))),
    );
    fill(this.#slips, [...this.#rows.values()].map(slip));
    this.element.hidden = false;
    this.element.focus();
  }
}

/** @param {RosterRow} row */
function slip({ name: entrant, apiKey = "" }) {
  const copy = copyButton(`Copy the key of ${entrant}`, { iconOnly: true, kind: "quiet small" }, apiKey);
  return h(
    "li",
    {},
    h("div", "row spread", h("b", {}, name(entrant)), copy),
    h("code", {}, apiKey),
    h("small", {}, `Open ${linkTo("/contests")} and choose “I have an API key”.`),
  );
}
