/** @import {GameType, Verdict} from "botyard-api" */
/** @import {Bench} from "./bench.js" */
/** @import {Finding} from "./editor.js" */
import { post } from "../api/client.js";
import { Problem, isWorthRetrying } from "../api/problem.js";
import { fill, h } from "../ui/dom.js";
import { explain, report } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";
import { label, prose } from "../ui/words.js";
import { Editor } from "./editor.js";

const TYPING_PAUSE = 450;
const RETRY_DELAY = 2_000;

/** The editor with the server's errors and warnings. It fires `change`. */
export class ScriptPane extends EventTarget {
  #list = h("div", { class: "findings", role: "status" });
  /** @type {{source: string, findings: Finding[]} | undefined} */
  #checked;
  /** @type {Problem | undefined} Why the last check has no answer. */
  #failure;
  #timer = 0;
  /** @type {{source: string, finding: Finding} | undefined} */
  #runtimeError;
  #bench;
  #signal;
  #editor;

  /**
   * @param {Bench} bench
   * @param {GameType} type
   * @param {string} source
   * @param {() => void} onRun
   * @param {AbortSignal} signal
   */
  constructor(bench, type, source, onRun, signal) {
    super();
    this.#bench = bench;
    this.#signal = signal;
    const onChange = () => {
      this.#checkAfter(TYPING_PAUSE);
      this.#list.querySelector(".fine")?.replaceWith(checking());
      this.dispatchEvent(new Event("change"));
    };
    this.#editor = new Editor(type, source, { onChange, onRun });
    this.element = h("div", "script", this.#editor.element, fill(this.#list, checking()));
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      this.#editor.destroy();
    });
    this.#checkAfter(0);
  }

  get source() {
    return this.#editor.source;
  }

  set source(source) {
    this.#editor.source = source;
  }

  /** Gives the script if it has no error. Otherwise it puts the cursor on the first, and rejects as a cancellation. */
  async validSource() {
    const { source } = this;
    const error = (await this.#check()).find(({ severity }) => severity === "error");
    if (!error) return source;
    this.#editor.reveal(error);
    throw new DOMException("The script has an error.", "AbortError");
  }

  /** @param {number} delay a failure shows under the editor, so it needs no toast */
  #checkAfter(delay) {
    clearTimeout(this.#timer);
    const check = () => this.#check(1).catch((error) => error instanceof Problem || report(error));
    this.#timer = setTimeout(check, delay);
  }

  /** @param {number} [attempts] */
  async #check(attempts) {
    const { source } = this;
    const { type, program } = this.#bench;
    /** @type {Verdict} */
    const { errors, warnings } = await post(
      "/programs/check",
      { type, program: program(source) },
      { signal: this.#signal, attempts },
    ).catch((error) => {
      if (error instanceof Problem && source === this.source) this.#notChecked(error);
      throw error;
    });
    /** @type {Finding[]} */
    const findings = [
      ...errors.map((message) => ({ ...message, severity: /** @type {const} */ ("error") })),
      ...warnings.map((message) => ({ ...message, severity: /** @type {const} */ ("warning") })),
    ];
    if (source === this.source) {
      this.#checked = { source, findings };
      this.#failure = undefined;
      this.#show();
    }
    return findings;
  }

  /** @param {Problem} failure */
  #notChecked(failure) {
    if (isWorthRetrying(failure)) this.#checkAfter(1000 * (failure.retryAfter ?? 0) + RETRY_DELAY);
    this.#checked = undefined;
    if (failure.code === this.#failure?.code) return;
    this.#failure = failure;
    this.#editor.mark([]);
    const cause = isWorthRetrying(failure) ? "It will be when Botyard answers again." : explain(failure);
    fill(this.#list, h("p", "warning", icon("warning"), h("span", {}, h("b", {}, "Not checked. "), cause)));
  }

  /**
   * Marks the first error of a run, for as long as the script stays the one that ran.
   * @param {string} source
   * @param {Omit<Finding, "severity">} [error]
   */
  ranInto(source, error) {
    this.#runtimeError = error && { source, finding: { ...error, severity: "error" } };
    if (this.#checked?.source === this.source) this.#show();
  }

  #show() {
    const runtime = this.#runtimeError?.source === this.source ? [this.#runtimeError.finding] : [];
    const findings = [...runtime, ...(this.#checked?.findings ?? [])];
    this.#editor.mark(findings);
    const lines = findings.map((finding) => {
      const { severity, line, detail } = finding;
      const title = h("b", {}, line ? `${label(severity)} in line ${line}: ` : `${label(severity)}: `);
      return h(
        "button",
        { type: "button", class: severity, onclick: () => this.#editor.reveal(finding) },
        icon(severity),
        h("span", {}, title, prose(detail)),
      );
    });
    fill(this.#list, lines.length ? lines : h("p", "fine", icon("check"), "No problems found."));
  }
}

const checking = () => h("p", "hint", "Checking…");
