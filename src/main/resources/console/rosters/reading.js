/** @import {RosterDoubt, RosterPreview} from "botyard-api" */
import { json } from "../api/client.js";
import { isCancellation } from "../api/problem.js";

/** The reasons for leaving a line out that are guesses, which the server drops once it is told the columns. */
const GUESSES = ["title", "staff", "gradebook"];

/** One list, what the teacher has said about it, and how the server reads it then. It fires `change`. */
export class Reading extends EventTarget {
  /** @type {RosterPreview | undefined} the last answer */
  preview;
  /** @type {unknown} why the last request failed */
  failure;
  /** @type {number[] | undefined} undefined while the server guesses */
  nameColumns;
  /** @type {number | undefined} */
  idColumn;
  charset = "";
  /** @type {Set<number>} */
  #skipLines = new Set();
  /** @type {Set<number>} the lines of which the teacher has said that they are pupils */
  #kept = new Set();
  /** @type {AbortController | undefined} */
  #asking;
  #path;
  #body;

  /**
   * @param {string} path of the preview
   * @param {Blob | string} list a file's bytes as they are, or text
   */
  constructor(path, list) {
    super();
    this.#path = path;
    this.isFile = list instanceof Blob;
    this.#body = new Blob([list]);
  }

  /** What the preview and the import both send. */
  get request() {
    return {
      body: this.#body,
      headers: { "Content-Type": this.charset ? `text/csv; charset=${this.charset}` : "text/csv" },
      query: {
        nameColumns: this.nameColumns?.join(","),
        idColumn: this.idColumn,
        skipLines: [...this.#skipLines].join(",") || undefined,
      },
    };
  }

  /** What the teacher has yet to answer. With guessing off the server only warns of a line, but it is still asked about. */
  get questions() {
    const { doubts = [], warnings = [] } = this.preview ?? {};
    return [...doubts, ...warnings.filter((warning) => isAboutRow(warning) && !this.#kept.has(warning.line ?? 0))];
  }

  get notes() {
    return this.preview?.warnings.filter((warning) => !isAboutRow(warning)) ?? [];
  }

  /** Whether the preview on show is what an import would do. */
  get isCurrent() {
    return !this.#asking && !this.failure;
  }

  /** @param {number} line */
  leaveOut(line) {
    this.#skipLines.add(line);
    this.#kept.delete(line);
    return this.refresh();
  }

  /** @param {number} line */
  keep(line) {
    const doubted = this.questions.some((question) => question.line === line);
    // Taking back one's own choice needs no end to the guessing.
    if (doubted || !this.#skipLines.has(line) || this.nameColumns) {
      this.#stopGuessing();
      this.#kept.add(line);
    }
    this.#skipLines.delete(line);
    return this.refresh();
  }

  /** @param {number[]} [columns] by default those that were guessed */
  chooseNames(columns) {
    this.#stopGuessing();
    this.nameColumns = columns ?? this.nameColumns;
    return this.refresh();
  }

  async refresh() {
    this.#asking?.abort();
    const asking = (this.#asking = new AbortController());
    try {
      this.preview = await json("POST", this.#path, { ...this.request, signal: asking.signal });
      this.failure = undefined;
    } catch (error) {
      if (isCancellation(error)) return;
      this.failure = error;
    }
    if (this.#asking === asking) this.#asking = undefined;
    this.dispatchEvent(new Event("change"));
  }

  /** The lines that the server has left out by guessing stay out. */
  #stopGuessing() {
    if (this.nameColumns || !this.preview) return;
    this.nameColumns = this.preview.nameColumns;
    for (const { line, reason } of this.preview.skipped) {
      if (GUESSES.includes(reason)) this.#skipLines.add(line);
    }
  }
}

/** @type {(doubt: RosterDoubt) => boolean} Whether it is a suspicion that the teacher may overrule. */
export const isAboutRow = ({ code }) => code === "doubtful_row" || code === "removed_entrant";

/** @type {(reason: string) => boolean} Whether a line that was left out for this reason can be taken back in. */
export const canReturn = (reason) => reason === "asked" || GUESSES.includes(reason);
