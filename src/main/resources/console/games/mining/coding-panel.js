/** @import {Block, Draft, GameType, Submission} from "botyard-api" */
/** @import {LiveGame} from "../../api/live-game.js" */
import { get, put } from "../../api/client.js";
import { isCancellation, refusedWith } from "../../api/problem.js";
import { button, disclosure } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { explain, report } from "../../ui/feedback.js";
import { icon } from "../../ui/icons.js";
import { isPlain, shortcuts } from "../../ui/keys.js";
import { counted } from "../../ui/words.js";
import { seatLetter } from "./art.js";
import { BlockEditor } from "./block-editor.js";
import { DraftSaver } from "./draft-saver.js";
import { positionOf } from "./frames.js";
import { forecast, rehearse } from "./preview.js";

/**
 * @typedef {object} Sitting one seat in one turn
 * @property {GameType} type
 * @property {LiveGame} live
 * @property {number} seat
 * @property {AbortSignal} signal aborts when the turn is over
 * @property {(plan?: Awaited<ReturnType<typeof rehearse>>) => void} showPlan
 * @property {() => void} onEdit
 */

const KEYS =
  "Number keys add blocks. On a block, ↑ and ↓ go to the next, with Shift they move it, and Delete removes it. Ctrl+Enter submits.";

/** Where a player writes a turn. It saves each change, so the clock plays what is in it. */
export class CodingPanel {
  #cost = h("p", "cost");
  #outlook = h("p", { class: "outlook", role: "status" });
  #saved = h("span", "saved");
  #submit = button("Submit", { kind: "primary", icon: "check" }, () => this.#send());
  #clear = button("Clear", { kind: "quiet" }, () => this.#editor.replace([]));
  #sending = false;
  #sitting;
  #game;
  #editor;
  #saver;

  /**
   * Opens the panel with what the seat has saved or submitted.
   * @param {Sitting} sitting
   */
  static async open(sitting) {
    const { live, seat, signal } = sitting;
    const game = live.snapshot;
    const path = `${live.path}/turns/${game.turn}/${game.seats[seat].submitted ? "programs" : "drafts"}/${seat}`;
    /** @type {Partial<Draft> & Partial<Submission>} */
    const stored = await get(path, { signal, attempts: Infinity });
    // Another client may have sent the blocks as text.
    const source = stored.program?.source;
    const read = source ? await rehearse(game, seat, { source }, signal).catch(report) : stored.program;
    signal.throwIfAborted();
    return new CodingPanel(sitting, { warnings: [], ...stored }, read?.blocks ?? []);
  }

  /**
   * @param {Sitting} sitting
   * @param {Draft} draft
   * @param {Block[]} blocks
   */
  constructor(sitting, draft, blocks) {
    const { type, live, seat, signal } = (this.#sitting = sitting);
    const game = (this.#game = live.snapshot);
    this.#saver = new DraftSaver(`${live.path}/turns/${game.turn}/drafts/${seat}`, draft);
    this.#editor = new BlockEditor(type, positionOf(game).rules, blocks, () => this.#changed());
    const title = game.yourSeats.length > 1 ? `Program for ${seatLetter(seat)}` : "Your program";
    this.element = h(
      "section",
      { class: "card stack panel", "aria-label": "Coding panel" },
      h("header", "row spread", h("h2", {}, title), this.#cost),
      this.#editor.element,
      this.#outlook,
      h("div", "row", this.#submit, this.#clear, this.#saved),
      game.deadline && h("p", "outlook", "When time is up, the blocks here run by themselves."),
      h("div", "for-keyboards", disclosure("Keys", h("p", "hint", KEYS))),
    );
    shortcuts(signal, (event) => this.#shortcut(event));
    live.addEventListener("change", () => this.#showState(), { signal });
    this.#showState();
    this.#rehearse(draft).catch(report);
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) return () => this.#submit.click();
    const term = isPlain(event) ? this.#sitting.type.blocks[Number(event.key) - 1] : undefined;
    return term && (() => this.#editor.add(term.name));
  }

  #showState() {
    const { type, live, seat } = this.#sitting;
    const { submitted } = live.snapshot.seats[seat];
    const budget = positionOf(this.#game).rules.blockBudget;
    const costs = this.#editor.program.pieces.map(({ op }) => type.blocks.find(({ name }) => name === op)?.cost ?? 0);
    const cost = costs.reduce((sum, each) => sum + each, 0);
    this.#cost.classList.toggle("over", cost > budget);
    fill(
      this.#cost,
      h("progress", { value: cost, max: budget, "aria-hidden": true }),
      cost > budget && icon("warning"),
      `Cost ${cost} of ${budget}`,
    );
    this.#editor.element.disabled = this.#clear.hidden = submitted || this.#sending;
    this.#submit.disabled = submitted || cost > budget;
    if (submitted) fill(this.#saved, icon("check"), "Submitted. Waiting for the other player.");
  }

  async #changed() {
    this.#sitting.onEdit();
    this.#showState();
    fill(this.#saved, "Saving…");
    try {
      const draft = await this.#saver.save(this.#editor.program.blocks);
      fill(this.#saved, icon("check"), "Saved");
      this.#showState();
      await this.#rehearse(draft).catch(report);
    } catch (error) {
      if (isCancellation(error)) return;
      fill(this.#saved, icon("warning"), h("span", {}, "Not saved. ", explain(error)));
      // The submission may have overtaken this save, and then nothing is lost.
      this.#showState();
    }
  }

  /** @param {Draft} draft the panel's blocks as the server reviewed them */
  async #rehearse({ warnings }) {
    const { type, seat, signal, showPlan } = this.#sitting;
    const { blocks } = this.#editor.program;
    const asked = JSON.stringify(blocks);
    const tooMuch = warnings.find(({ code }) => code === "over_budget");
    const fitting = tooMuch ? blocks.slice(0, Number(tooMuch.pointer.split("/")[2]) || 0) : blocks;
    const plan = fitting.length ? await rehearse(this.#game, seat, { blocks: fitting }, signal) : undefined;
    if (signal.aborted || asked !== JSON.stringify(this.#editor.program.blocks)) return;
    const notes = forecast(type, plan?.events ?? []);
    for (const { id } of blocks.slice(fitting.length)) notes.set(id, { text: "Over the budget", kind: "warning" });
    this.#editor.annotate(notes);
    showPlan(plan);
    const end = plan?.events.at(-1);
    const gain =
      plan &&
      end &&
      `If the other robot stays put: ${counted(plan.to.score - plan.from.score, "point")}, ${end.energy} energy left.`;
    fill(this.#outlook, tooMuch?.detail ?? gain);
  }

  async #send() {
    const { live, seat } = this.#sitting;
    this.#sending = true;
    this.#showState();
    try {
      const path = `${live.path}/turns/${this.#game.turn}/programs/${seat}`;
      await live.accept(await put(path, { blocks: this.#editor.program.blocks }, { attempts: Infinity }));
    } catch (error) {
      if (!refusedWith(error, "turn_closed")) throw error;
      fill(this.#saved, icon("clock"), "Time was up, so your saved blocks ran.");
    } finally {
      this.#sending = false;
      this.#showState();
    }
  }
}
