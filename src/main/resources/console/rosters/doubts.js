/** @import {RosterDoubt} from "botyard-api" */
/** @import {Reading} from "./reading.js" */
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/feedback.js";
import { counted, prose } from "../ui/words.js";
import { isAboutRow } from "./reading.js";

/** @type {Record<string, string>} What to do, by the parameter that settles a doubt. */
const ADVICE = {
  nameColumns: "Check the names below, and choose their columns if they are wrong.",
  idColumn: "To tell two pupils apart, choose a column under “Pupil's id”, or add an initial to a name.",
  charset: "If they look wrong, choose another alphabet.",
};

/**
 * What the server is unsure of, with the answers that settle it. One question at a time leaves the names in sight,
 * and its answer often settles the others.
 * @param {Reading} reading
 */
export function doubts(reading) {
  const { questions, notes } = reading;
  const more = questions.length - 1;
  return [
    more >= 0 && question(reading, questions[0]),
    more > 0 && h("small", {}, `${counted(more, "more question")} after this.`),
    // The table of lines says as much about the others.
    ...notes
      .filter(({ parameter }) => parameter === "charset")
      .map(({ finding }) => notice("warning", `${finding} ${ADVICE.charset}`)),
  ];
}

/**
 * @param {Reading} reading
 * @param {RosterDoubt} doubt
 */
function question(reading, doubt) {
  const { line, parameter = "", finding } = doubt;
  /** @type {(text: string, action: () => unknown) => HTMLElement} */
  const answer = (text, action) => button(text, { kind: "small" }, action);
  if (parameter === "nameColumns") {
    const right = answer("The names are right", () => reading.chooseNames());
    return notice("warning", h("p", {}, prose(finding), ` ${ADVICE.nameColumns}`), h("div", "row", right));
  }
  const nameless = reading.preview?.skipped.some((each) => each.line === line && each.reason === "no_name");
  return notice(
    "warning",
    h("p", {}, line && h("strong", {}, `Line ${line}: `), prose(finding), ` ${ADVICE[parameter] ?? ""}`),
    line &&
      h(
        "div",
        "row",
        answer(`Leave line ${line} out`, () => reading.leaveOut(line)),
        isAboutRow(doubt) && !nameless && answer(`Line ${line} is a pupil`, () => reading.keep(line)),
      ),
  );
}
