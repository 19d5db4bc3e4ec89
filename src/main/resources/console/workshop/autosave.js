/** @import {GameType} from "botyard-api" */
/** @import {ScriptPane} from "./script-pane.js" */
/** @import {Versions} from "./versions.js" */
import { Problem, isWorthRetrying } from "../api/problem.js";
import { button } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { explain, notice } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";
import { clashesOf, deleteScript, findScript, isWork, listScripts, readScript, workName } from "./saved-scripts.js";
import { WorkingCopy, saveUnsaved, unsavedCopies } from "./working-copy.js";

/** @typedef {{copy: WorkingCopy, clashes: string[]}} Work */

/**
 * The text that an editor opens with: its own, else the player's entry, else the one that they worked on last.
 * @param {GameType} type
 * @param {{contestId?: string, entered?: string}} contest
 * @param {AbortSignal} signal
 * @returns {Promise<Work>}
 */
export async function openWork({ type, starterScript = "" }, { contestId, entered }, signal) {
  const work = workName(type, contestId);
  // A text that cannot be saved goes back into the editor, which says why.
  await saveUnsaved().catch(ignoreProblem);
  const scripts = await listScripts(`${type}.`, { signal });
  const names = scripts.map(({ name }) => name);
  const clashes = names.filter((name) => name.startsWith(clashesOf(work)));
  const unsaved = unsavedCopies().find(({ state }) => state.work === work);
  if (unsaved) return { copy: unsaved, clashes: clashes.filter((name) => name !== unsaved.state.clash) };

  const own = names.includes(work) ? await readScript(work, { signal }) : undefined;
  const [latest] = scripts
    .filter(({ name }) => isWork(name))
    .sort((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt));
  const source =
    own?.source ?? entered ?? (latest && (await readScript(latest.name, { signal }))?.source) ?? starterScript;
  return { copy: new WorkingCopy({ work, source, tag: own?.tag }, source), clashes };
}

/** Saves an editor's text as it is typed, says how that stands, and lets the player settle a clash. */
export class Autosave {
  status = h("p", "saving");
  /** Empty unless something needs the player. */
  alert = h("div", { class: "stack", role: "alert" });
  #copy;
  #clashes;
  #script;
  #versions;

  /**
   * @param {Work} work
   * @param {ScriptPane} script
   * @param {Versions} versions
   * @param {AbortSignal} signal
   */
  constructor({ copy, clashes }, script, versions, signal) {
    this.#copy = copy;
    this.#clashes = clashes;
    this.#script = script;
    this.#versions = versions;
    script.addEventListener("change", () => script.source !== copy.state.source && copy.edit(script.source));
    copy.addEventListener("change", () => this.#show(), { signal });
    addEventListener("focus", () => this.#catchUp(signal).catch(ignoreProblem), { signal });
    this.#show();
  }

  /**
   * Otherwise the first key pressed in a window that was left open would clash with newer work.
   * @param {AbortSignal} signal
   */
  async #catchUp(signal) {
    const before = this.#copy.state;
    if (this.#copy.unsaved || before.clash) return;
    const stored = await findScript(before.work, { attempts: 1 });
    if (!stored || stored.tag === before.tag || before !== this.#copy.state || signal.aborted) return;
    this.#copy.rebase(stored, stored.source);
    if (stored.source !== before.source) this.#script.source = stored.source;
  }

  /**
   * Ends a clash. The text that is not chosen becomes a version before anything is replaced.
   * @param {boolean} takeOther
   */
  async #settle(takeOther) {
    await this.#copy.save();
    const { work, clash } = this.#copy.state;
    const other = await readScript(clash ? work : this.#clashes[0]);
    if (other) await this.#versions.keep(takeOther ? this.#script.source : other.source, { origin: "clash" });
    await this.#copy.save();
    const { tag } = this.#copy.state;
    if (clash) this.#copy.rebase(other, this.#script.source);
    if (other && takeOther) this.#script.source = other.source;
    await this.#copy.save();
    await (clash ? deleteScript(clash, tag) : deleteScript(this.#clashes[0], other?.tag));
    if (!clash) this.#clashes.shift();
    this.#show();
  }

  #show() {
    const { unsaved, failure, shelved, state } = this.#copy;
    const failed = unsaved && Boolean(failure);
    const waiting = failed && isWorthRetrying(failure);
    refill(this.status, [unsaved, failed, Boolean(state.tag)], () => {
      if (failed) return [icon("warning"), "Not saved yet"];
      return unsaved ? "Saving…" : state.tag ? [icon("check"), "Saved"] : "Saves as you type";
    });
    const clashing = Boolean(state.clash) || this.#clashes.length > 0;
    refill(this.alert, [failed && String(failure), shelved, clashing, failed], () => [
      failed &&
        notice(
          waiting ? "warning" : "error",
          waiting ? "Your script will be saved when Botyard answers again." : explain(failure),
          shelved ? " Until then this browser keeps it." : " This browser will not keep it, so download it.",
        ),
      clashing &&
        notice(
          "warning",
          h("b", {}, "This script was also changed somewhere else. "),
          "Both texts are kept. The one that you do not choose goes under Versions.",
          h(
            "div",
            "row",
            button("Keep this text", { kind: "small" }, () => this.#settle(false)),
            button("Take the other text", { kind: "small" }, () => this.#settle(true)),
          ),
        ),
    ]);
  }
}

/** @param {unknown} error */
function ignoreProblem(error) {
  if (!(error instanceof Problem)) throw error;
}
