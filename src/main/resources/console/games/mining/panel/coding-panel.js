/** @import {GameType} from "botyard-api" */
/** @import {LiveGame} from "../../../api/live-game.js" */
/** @import {Guide} from "../guide.js" */
/** @import {Sitting} from "./sitting.js" */
import { button, disclosure } from "../../../ui/controls.js";
import { confirm } from "../../../ui/dialog.js";
import { h, refill } from "../../../ui/dom.js";
import { explainer, helpButton } from "../../../ui/explainer.js";
import { explain, report } from "../../../ui/feedback.js";
import { icon } from "../../../ui/icons.js";
import { isPlain, shortcuts } from "../../../ui/keys.js";
import { seatLetter } from "../art.js";
import { positionOf } from "../frames.js";
import { blockLegend, markLegend } from "../legend.js";
import { lessons } from "../lessons.js";
import { BlockEditor } from "./block-editor.js";
import { forecast, outlook } from "./preview.js";

const KEYS =
  "Number keys add blocks. On a block, Enter explains it, ↑ and ↓ go to the next, with Shift they move it, and Delete removes it. Ctrl+Enter submits.";

/** A bot answers so fast that the second half of a slow double click would land in the next turn. */
const DOUBLE_CLICK = 900;

/** Where a player writes their turns. It stays from turn to turn, and so does the focus in it. */
export class CodingPanel {
  #title = h("h2");
  #saved = h("span", { class: "saved", role: "status" });
  #text = h("div", "text-draft stack");
  #outlook = h("p", { role: "status" });
  #submit = button("Submit", { kind: "primary submit", icon: "check" }, () => this.#send());
  #clear = button("Clear", { kind: "quiet clear" }, () => this.#editor.clear());
  #justSubmitted = false;
  /** @type {Sitting | undefined} */
  #sitting;
  #type;
  #guide;
  #editor;
  #cost;

  /**
   * @param {GameType} type
   * @param {LiveGame} live
   * @param {{guide?: Guide, onEdit: () => void}} helpers
   * @param {AbortSignal} signal
   */
  constructor(type, live, { guide, onEdit }, signal) {
    const { rules } = positionOf(live.snapshot);
    const told = lessons(type, rules);
    this.#type = type;
    this.#guide = guide;
    this.#editor = new BlockEditor(type, rules, () => {
      this.#justSubmitted = false;
      onEdit();
      this.#sitting?.save();
    });
    const costs = () => [h("p", {}, told.costs), blockLegend(type, rules)];
    this.#cost = explainer(null, costs, "cost");
    const marks = () => [markLegend(this.#sitting?.seat ?? 0), h("p", {}, told.failures)];
    this.element = h(
      "section",
      { class: "card panel", "aria-label": "Coding panel" },
      h("header", "row spread", this.#title, this.#saved),
      this.#text,
      this.#editor.element,
      h("div", "outlook", this.#outlook, helpButton("What do the marks on the board mean?", marks)),
      h("footer", {}, this.#submit, this.#clear, this.#cost),
      rules.turnSeconds > 0 && h("p", "aside", told.timeUp),
      h("div", "for-keyboards", disclosure("Keys", h("p", "hint", KEYS))),
    );
    shortcuts(signal, (event) => this.#shortcut(event));
  }

  /** @param {Sitting} sitting */
  open(sitting) {
    // Only in the first turn shown is a stored draft likely. Later, keys that are pressed meanwhile should count.
    const first = !this.#sitting;
    this.#sitting = sitting;
    const several = sitting.game.yourSeats.length > 1;
    this.#title.textContent = several ? `Program for ${seatLetter(sitting.seat)}` : "Your program";
    this.element.classList.toggle("several", several);
    this.element.hidden = first;
    sitting.loaded.then(() => (this.element.hidden = false));
    sitting.addEventListener("replace", () => sitting.signal.aborted || this.#editor.show(sitting.program));
    sitting.addEventListener("change", () => this.#draw());
    this.#editor.show(sitting.program);
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    if (!this.element.checkVisibility()) return undefined;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) return () => event.repeat || this.#submit.click();
    const term = isPlain(event) ? this.#type.blocks[Number(event.key) - 1] : undefined;
    return term && (() => this.#editor.add(term.name));
  }

  #draw() {
    const sitting = /** @type {Sitting} */ (this.#sitting);
    const { program, plan, text, fitting, locked } = sitting;
    const budget = positionOf(sitting.game).rules.blockBudget;
    const costs = program.pieces.map(({ op }) => this.#type.blocks.find(({ name }) => name === op)?.cost ?? 0);
    const cost = costs.reduce((sum, each) => sum + each, 0);
    const over = cost > budget || fitting !== undefined;
    this.#cost.classList.toggle("over", over);
    refill(this.#cost, cost, () => [
      h("progress", { value: cost, max: budget, "aria-hidden": true }),
      cost > budget && icon("warning"),
      `Cost ${cost} of ${budget}`,
    ]);

    const advice = this.#guide?.advise(program.blocks);
    this.#editor.pointAt(advice?.next);
    this.#editor.locked = locked || Boolean(text);
    this.#editor.annotate(forecast(this.#type, plan?.events ?? []), fitting);
    this.element.classList.toggle("submitted", sitting.submitted);
    this.element.classList.toggle("as-text", Boolean(text));
    this.#submit.classList.toggle("pointed-at", Boolean(advice?.ready) && !locked);
    // A button that is truly disabled would drop the focus.
    this.#submit.ariaDisabled = String(locked || over || this.#justSubmitted || advice?.ready === false);
    this.#clear.ariaDisabled = String(locked);

    const expected = program.blocks.length ? outlook(this.#type, sitting, budget) : [];
    refill(this.#outlook, expected, () => expected.map((sentence) => h("span", "line", sentence)));
    const [mark, state] = stateOf(sitting);
    refill(this.#saved, state, () => [
      mark && icon(mark),
      state,
      mark === "error" && h("span", {}, explain(sitting.failure)),
    ]);
    refill(this.#text, [text, locked], () => text && this.#textDraft(sitting));
  }

  /** @param {Sitting} sitting whose draft the blocks cannot show */
  #textDraft(sitting) {
    const { script, source } = sitting.text ?? {};
    const what =
      script === undefined
        ? "Your draft was sent as text, and is over the budget. The blocks that fit will run."
        : "Your program is a script, which chooses the blocks in each turn.";
    const replace = async () => {
      const consequence = "This game keeps no copy of the text that the blocks replace.";
      await confirm("Use blocks instead?", consequence, "Use blocks", sitting.signal);
      await sitting.save();
    };
    return [
      h("p", {}, what),
      h("pre", { tabindex: 0, role: "group", "aria-label": "Your draft" }, script ?? source),
      !sitting.locked && h("div", "row", button("Use blocks instead", { kind: "small" }, replace)),
    ];
  }

  async #send() {
    const sitting = this.#sitting;
    if (!sitting || this.#submit.ariaDisabled === "true") return;
    await sitting.loaded;
    if (!sitting.text && sitting.program.pieces.every(({ body }) => body)) {
      const consequence = "Your program has nothing to do, so your robot will stand still for this turn.";
      await confirm("Submit an empty program?", consequence, "Submit nothing", sitting.signal);
    }
    if (sitting.signal.aborted || sitting.locked) return;
    this.#justSubmitted = true;
    setTimeout(() => {
      this.#justSubmitted = false;
      this.#draw();
    }, DOUBLE_CLICK);
    // The button is free again for the next turn, even if this one's request is still being retried.
    sitting.submit().catch(report);
  }
}

/**
 * @param {Sitting} sitting
 * @returns {[icon: string, text: string]}
 */
function stateOf({ submitted, sending, saving, cutOff }) {
  if (submitted) return ["check", "Submitted. Waiting for the other player."];
  if (sending !== "no") return ["", sending === "late" ? "Too late" : "Sending…"];
  if (saving === "saving") return cutOff ? ["warning", "Unsent"] : ["", "Saving…"];
  if (saving === "failed") return ["error", "Not saved. "];
  return saving === "saved" ? ["check", "Saved"] : ["", ""];
}
