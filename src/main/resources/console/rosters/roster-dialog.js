/** @import {RosterPreview} from "botyard-api" */
/** @import {Options} from "../api/client.js" */
/** @import {Child} from "../ui/dom.js" */
import { registrationCode } from "../players/registration-code.js";
import { button, field, form } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { explain, notice } from "../ui/feedback.js";
import { choices } from "./choices.js";
import { doubts } from "./doubts.js";
import { lines, missing, summary } from "./lines.js";
import { Reading } from "./reading.js";

/**
 * @typedef {object} Target where a roster goes
 * @property {string} title
 * @property {string} previewPath
 * @property {(options: Options) => Promise<unknown>} submit imports the list with these options
 * @property {Child} [fields] the caller's own, shown below the preview
 * @property {(preview: RosterPreview) => Child} [remarks] what else the caller's preview has to tell
 */

/**
 * Asks for a list of pupils, shows how it is read until the teacher agrees, and has it imported.
 * @param {Target} target
 */
export async function askForRoster(target) {
  const code = registrationCode();
  await ask(target.title, (done) => {
    const second = h("div", { hidden: true });
    const back = () => {
      first.hidden = false;
      fill(second).hidden = true;
      first.querySelector("button")?.focus();
    };
    const first = listForm(async (list) => {
      const reading = new Reading(target.previewPath, list);
      await reading.refresh();
      if (reading.failure) throw reading.failure;
      first.hidden = true;
      fill(
        second,
        previewForm(reading, target, code, back, () => done(true)),
      ).hidden = false;
      second.querySelector("h3")?.focus();
    });
    return h("div", "roster", first, second);
  });
}

/** @param {(list: Blob | string) => Promise<void>} show */
function listForm(show) {
  const text = h("textarea", { rows: 7, required: true, spellcheck: "false" });
  const file = h("input", { type: "file", accept: ".csv,.tsv,.txt,text/csv,text/plain" });
  // Whichever was given last counts.
  file.addEventListener("change", () => (text.required = !file.files?.length));
  text.addEventListener("input", () => {
    file.value = "";
    text.required = true;
  });
  const fields = [
    field("Class list", text, "One on each line, or pasted from a spreadsheet."),
    field("Or a CSV file", file, "As your school's system exports it."),
  ];
  return form(fields, "Preview", async () => {
    const chosen = file.files?.[0];
    // A copy, so that what is imported is what was previewed even if the file changes meanwhile.
    await show(chosen ? new Blob([await chosen.arrayBuffer()]) : text.value);
  });
}

/**
 * @param {Reading} reading
 * @param {Target} target
 * @param {ReturnType<typeof registrationCode>} code
 * @param {() => void} back
 * @param {() => void} done
 */
function previewForm(reading, target, code, back, done) {
  const heading = h("h3", { tabindex: -1, "aria-live": "polite" });
  const above = h("div", "stack");
  const list = h("ul", { class: "roster-lines", "aria-label": "Lines of the list" });
  const below = h("div", "stack");
  const draw = () => {
    const preview = /** @type {RosterPreview} */ (reading.preview);
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const { scrollTop } = list;
    fill(heading, summary(preview));
    fill(
      above,
      Boolean(reading.failure) && notice("error", explain(reading.failure)),
      doubts(reading),
      choices(reading, preview),
    );
    fill(list, lines(reading, preview)).scrollTop = scrollTop;
    fill(below, missing(preview), target.remarks?.(preview));
    if (focused && !focused.isConnected) {
      const again = heading.parentElement?.querySelector(`[data-key="${focused.dataset.key}"]`);
      /** @type {HTMLElement} */ (again ?? heading).focus();
    }
  };
  reading.addEventListener("change", draw);
  draw();
  const add = async () => {
    if (!reading.isCurrent) await reading.refresh();
    if (!reading.isCurrent || reading.questions.length > 0) {
      heading.focus();
      throw new Error("Nothing is added yet. First settle what is marked above the list.");
    }
    const { headers, ...request } = reading.request;
    // A repeat after a lost answer would succeed, but without the keys or codes.
    await target.submit({ ...request, headers: { ...headers, ...code.headers() }, attempts: 1 });
    done();
  };
  const own = [code.element, target.fields].flat();
  return form([heading, above, list, below, ...own], "Add them", add, button("Back", { kind: "quiet" }, back));
}
