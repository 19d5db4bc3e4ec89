/** @import {Block, Draft, Program as StoredProgram, Submission} from "botyard-api" */
/** @import {LiveGame} from "../../../api/live-game.js" */
/** @import {Plan} from "./preview.js" */
import { get, put, retries } from "../../../api/client.js";
import { pause } from "../../../api/pause.js";
import { isCancellation, refusedWith } from "../../../api/problem.js";
import { report } from "../../../ui/feedback.js";
import { rehearse } from "./preview.js";
import { Program, spell } from "./program.js";
import { SharedDraft } from "./shared-draft.js";

/** How long a submission may take before the player is told that it has not arrived. */
const PATIENCE = 2000;

/**
 * One seat in one turn: its program, and how much of that the server has. It fires `change`, and first `replace` when
 * the program has come from the server.
 */
export class Sitting extends EventTarget {
  program = new Program([]);
  /** @type {StoredProgram | undefined} A draft that is not blocks, such as a script. */
  text;
  /** @type {Block[] | undefined} What the user had here when another device replaced it. */
  displaced;
  /** @type {"loading" | "untouched" | "saving" | "saved" | "failed"} */
  saving = "loading";
  /** @type {unknown} Why a save failed. */
  failure;
  /** @type {"no" | "sending" | "stuck" | "late"} Whether a submission is on its way. */
  sending = "no";
  /** Whether Submit was pressed here. */
  tried = false;
  /** @type {number | undefined} How many top-level blocks would run, if the program is over the budget. */
  fitting;
  /** @type {Plan | undefined} */
  plan;
  #version = 0;
  #live;
  #draft;

  /**
   * @param {LiveGame} live
   * @param {number} seat
   * @param {AbortSignal} signal aborts when the turn is over or the user leaves
   */
  constructor(live, seat, signal) {
    super();
    this.#live = live;
    this.game = live.snapshot;
    this.seat = seat;
    this.signal = signal;
    this.#draft = new SharedDraft(live.path, this.game.turn, seat, (draft) => {
      if (!this.locked) this.#take(draft, true).catch(report);
    });
    let wasSubmitted = this.submitted;
    const onChange = () => {
      if (this.submitted && !wasSubmitted && this.sending === "no") this.#takeSubmission(true).catch(report);
      wasSubmitted = this.submitted;
      this.#tell();
    };
    live.addEventListener("change", onChange, { signal });
    const onRetry = () => {
      // The plan is still that of the program before.
      if (this.cutOff && this.saving === "saving") this.plan = undefined;
      this.#tell();
    };
    retries.addEventListener("change", onRetry, { signal });
    this.loaded = this.#load().catch(report);
  }

  get submitted() {
    const { turn, seats } = this.#live.snapshot;
    return turn === this.game.turn && seats[this.seat].submitted;
  }

  get locked() {
    return this.submitted || this.sending !== "no";
  }

  /** Whether the server is away just now. */
  get cutOff() {
    return retries.causes.size > 0;
  }

  /** Saves the program after an edit, so that the clock plays what the user sees. */
  async save() {
    const version = ++this.#version;
    this.text = this.fitting = this.displaced = undefined;
    // The old plan stays for the moment until the new one comes, which spares the board a flicker.
    if (this.cutOff || !this.program.blocks.length) this.plan = undefined;
    this.saving = "saving";
    this.#tell();
    try {
      const draft = await this.#draft.save(structuredClone(this.program.blocks));
      if (!draft || version !== this.#version) return;
      this.saving = "saved";
      await this.#review(draft, version).catch(report);
    } catch (error) {
      // After a 409 the game has moved on, and its next snapshot says how.
      if (refusedWith(error, 409) || version !== this.#version) return;
      this.saving = "failed";
      this.failure = error;
      this.#tell();
    }
  }

  /** Takes back what another device has replaced. */
  restore() {
    this.program = new Program(this.displaced ?? []);
    this.dispatchEvent(new Event("replace"));
    return this.save();
  }

  /** Sends the program until it arrives or the time is up. */
  async submit() {
    const program = this.text ?? { blocks: this.program.blocks };
    const done = new AbortController();
    const left = this.#live.millisecondsLeft;
    const timeUp = left === undefined ? undefined : AbortSignal.timeout(Math.ceil(left) + PATIENCE);
    const overdue = pause(PATIENCE, done.signal).then(() => this.#setSending("stuck"), isCancellation);
    this.tried = true;
    this.#setSending("sending");
    try {
      // A save that arrived after the submission would be refused.
      if (!this.cutOff) await Promise.race([this.#draft.settled, overdue]);
      const path = `${this.#live.path}/turns/${this.game.turn}/programs/${this.seat}`;
      const snapshot = await put(path, program, { signal: timeUp, attempts: Infinity });
      done.abort();
      this.#draft.giveUp();
      await this.#live.accept(snapshot);
      this.#setSending("no");
    } catch (error) {
      done.abort();
      const late = error === timeUp?.reason || refusedWith(error, "turn_closed", "game_finished");
      this.#setSending(late ? "late" : "no");
      if (refusedWith(error, "already_submitted", "seat_on_autoplay")) await this.#takeSubmission(true);
      else if (!late) throw error;
    }
  }

  async #load() {
    const draft = await this.#draft.open(this.signal);
    const edited = this.#version > 0;
    if (this.submitted) await this.#takeSubmission(edited);
    else if (draft?.program) await this.#take(draft, edited);
    else if (!edited) this.saving = "untouched";
    this.#tell();
  }

  /** @param {boolean} isNews */
  async #takeSubmission(isNews) {
    const path = `${this.#live.path}/turns/${this.game.turn}/programs/${this.seat}`;
    /** @type {Submission} */
    const { program } = await get(path, { signal: this.signal, attempts: Infinity });
    await this.#take({ program, warnings: [] }, isNews);
  }

  /**
   * Shows what the server has.
   * @param {Draft} draft
   * @param {boolean} isNews whether it takes the place of something that the user has seen
   */
  async #take(draft, isNews) {
    const version = ++this.#version;
    this.#draft.giveUp();
    const { source, script, blocks: sent } = draft.program ?? {};
    // Only the server can read blocks that were sent as text, and it does not if they are over the budget.
    const readable = source && !draft.warnings.some(({ code }) => code === "over_budget");
    const blocks = readable ? (await rehearse(this.game, this.seat, { source }, this.signal)).blocks : (sent ?? []);
    if (version !== this.#version) return;
    const text = script !== undefined || (source && !readable) ? draft.program : undefined;
    if (JSON.stringify(text) !== JSON.stringify(this.text) || spell(blocks) !== spell(this.program.blocks)) {
      if (isNews) this.displaced = this.program.blocks;
      this.program = new Program(blocks);
      this.text = text;
      this.plan = undefined;
      this.dispatchEvent(new Event("replace"));
    }
    this.saving = "saved";
    await this.#review(draft, version);
  }

  /**
   * @param {Draft} draft the program as the server has judged it
   * @param {number} version
   */
  async #review({ warnings }, version) {
    const tooMuch = warnings.find(({ code }) => code === "over_budget");
    this.fitting = tooMuch && (Number(tooMuch.pointer.split("/")[2]) || 0);
    this.#tell();
    const blocks = this.program.blocks.slice(0, this.fitting);
    const plan = blocks.length ? await rehearse(this.game, this.seat, { blocks }, this.signal) : undefined;
    if (version !== this.#version) return;
    this.plan = plan;
    this.#tell();
  }

  /** @param {Sitting["sending"]} state */
  #setSending(state) {
    this.sending = state;
    this.#tell();
  }

  #tell() {
    if (!this.signal.aborted) this.dispatchEvent(new Event("change"));
  }
}
