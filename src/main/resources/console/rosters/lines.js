/** @import {RosterName, RosterPreview, SkippedLine} from "botyard-api" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Reading} from "./reading.js" */
import { h } from "../ui/dom.js";
import { counted, name } from "../ui/words.js";
import { canReturn } from "./reading.js";

/** @param {RosterPreview} preview */
export function summary({ items, skipped }) {
  const known = items.filter((item) => item.known).length;
  const names = counted(items.length, "name") + (known ? `: ${items.length - known} new, ${known} known` : "");
  return skipped.length ? `${names}. ${counted(skipped.length, "line")} left out.` : `${names}.`;
}

/**
 * Every line of the list in its order, as a name or as left out, with a box that changes which.
 * @param {Reading} reading
 * @param {RosterPreview} preview
 */
export function lines(reading, { items, skipped }) {
  const doubted = new Set(reading.questions.map(({ line }) => line));
  /** @type {(line: number, taken: boolean, fixed: boolean, ...content: Child[]) => {line: number, item: HTMLElement}} */
  const row = (line, taken, fixed, ...content) => {
    const box = h("input", {
      type: "checkbox",
      checked: taken,
      disabled: fixed,
      "aria-label": `Take line ${line}`,
      "data-key": line,
      onchange: () => (taken ? reading.leaveOut(line) : reading.keep(line)),
    });
    const kind = `${taken ? "taken" : "left-out"} ${doubted.has(line) ? "doubted" : ""}`;
    return { line, item: h("li", kind, h("label", {}, box, h("span", "number", line), ...content)) };
  };
  const taken = (/** @type {RosterName} */ { line = 0, name: text, externalId, known }) =>
    row(
      line,
      true,
      false,
      h("span", "text", name(text), externalId && h("small", {}, externalId)),
      known ? h("span", "tag", "known") : h("span", "tag good", "new"),
    );
  const leftOut = (/** @type {SkippedLine} */ { line, text, reason, detail }) =>
    row(line, false, !canReturn(reason), h("span", "text", h("s", {}, name(text)), h("small", {}, detail)));
  const rows = [...items.map(taken), ...skipped.map(leftOut)].sort((a, b) => a.line - b.line);
  return rows.map(({ item }) => item);
}

/** @param {RosterPreview} preview */
export function missing({ missing: names }) {
  const listed = names.flatMap((each, place) => [place > 0 && ", ", name(each)]);
  return names.length > 0 && h("p", {}, h("strong", {}, "Missing from this list: "), listed, ". They are not removed.");
}
