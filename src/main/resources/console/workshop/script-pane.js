/** @import {GameType, Verdict} from "botyard-api" */
/** @import {Bench} from "./bench.js" */
/** @import {Finding} from "./editor.js" */
import { post } from "../api/client.js";
import { session } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { fill, h } from "../ui/dom.js";
import { report } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";
import { label, prose } from "../ui/words.js";
import { scriptKey } from "./bench.js";
import { Editor } from "./editor.js";

const TYPING_PAUSE = 450;

/** The editor with the server's errors and warnings. It keeps what is typed in the browser. It fires `change`. */
export class ScriptPane extends EventTarget {
  #list = h("div", { class: "findings", role: "status" });
  #unsaved = h(
    "p",
    { class: "hint", hidden: true },
    "This browser will not store your script. Copy it before you leave.",
  );
  /** @type {{source: string, findings: Finding[]}} */
  #checked = { source: "", findings: [] };
  /** @type {{source: string, finding: Finding} | undefined} */
  #runtimeError;
  #bench;
  #signal;
  #editor;

  /**
   * @param {Bench} bench
   * @param {GameType} type
   * @param {() => void} onRun
   * @param {AbortSignal} signal
   */
  constructor(bench, type, onRun, signal) {
    super();
    this.#bench = bench;
    this.#signal = signal;
    const storageKey = scriptKey(bench, session.player?.id);
    let timer = 0;
    const onChange = () => {
      this.#unsaved.hidden = remember(storageKey, this.source);
      clearTimeout(timer);
      timer = setTimeout(() => this.check().catch(report), TYPING_PAUSE);
      this.dispatchEvent(new Event("change"));
    };
    this.#editor = new Editor(type, recall(storageKey) ?? type.starterScript ?? "", { onChange, onRun });
    this.element = h("div", "script", this.#editor.element, this.#list, this.#unsaved);
    const followOtherTab = () => {
      const stored = recall(storageKey);
      if (stored !== null && stored !== this.source) this.source = stored;
    };
    // Otherwise the first key pressed in a tab that was left open would overwrite newer work.
    addEventListener("focus", followOtherTab, { signal });
    signal.addEventListener("abort", () => this.#editor.destroy());
    this.check().catch(report);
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
    const error = (await this.check()).find(({ severity }) => severity === "error");
    if (!error) return source;
    this.#editor.reveal(error);
    throw new DOMException("The script has an error.", "AbortError");
  }

  async check() {
    const { source } = this;
    /** @type {Verdict} */
    const { errors, warnings } = await post(
      "/programs/check",
      { type: this.#bench.type, program: this.#bench.program(source) },
      { signal: this.#signal },
    );
    /** @type {Finding[]} */
    const findings = [
      ...errors.map((message) => ({ ...message, severity: /** @type {const} */ ("error") })),
      ...warnings.map((message) => ({ ...message, severity: /** @type {const} */ ("warning") })),
    ];
    if (source === this.source) {
      this.#checked = { source, findings };
      this.#show();
    }
    return findings;
  }

  /**
   * Marks the first error of a run, for as long as the script stays the one that ran.
   * @param {string} source
   * @param {Omit<Finding, "severity">} [error]
   */
  ranInto(source, error) {
    this.#runtimeError = error && { source, finding: { ...error, severity: "error" } };
    if (this.#checked.source === this.source) this.#show();
  }

  #show() {
    const runtime = this.#runtimeError?.source === this.source ? [this.#runtimeError.finding] : [];
    const findings = [...runtime, ...this.#checked.findings];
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
