/** @import {Message} from "botyard-api" */
/** @import {Child} from "./dom.js" */
import { Problem, refusedWith } from "../api/problem.js";
import { h } from "./dom.js";
import { BY_STATUS, FAULTS, SENTENCES } from "./failure-words.js";
import { duration, label, prose } from "./words.js";

/** A range's bounds are only in the API's sentence, as in "`games` must be from 2 to 100, not 1." */
const BOUNDS = /^`\w+` ((?:must|may) [^`]+?)(?:, not [^`]*?)?\.(?: |$)/;

/**
 * Any failure, in the player's words.
 * @param {unknown} error
 * @param {Record<string, string>} [labels] what the page calls the request's members
 * @returns {Child}
 */
export function explain(error, labels = {}) {
  if (!(error instanceof Problem)) {
    return isSentence(error) ? error.message : "Something went wrong on this page. Reload it, and try again.";
  }
  if (error.errors.length && !SENTENCES[error.code]) {
    const faults = error.errors.map((fault) => explainFault(error, fault, labels));
    return faults.length > 1 || error.errors[0].line ? faults.map((fault) => h("span", "line", fault)) : faults[0];
  }
  const sentence = SENTENCES[error.code] ?? BY_STATUS[error.status] ?? "Botyard could not do that.";
  // Waiting lifts a rate and a day's allowance, but no quota.
  const lifts = error.passing || /^too_(much_stored|many_entries)$/.test(error.code);
  return error.status === 429 && lifts ? `${sentence} Try again in ${duration(error.retryAfter ?? 5)}.` : sentence;
}

/**
 * The failure of a file that a program wrote, whose insides are nothing that the user could mend.
 * @param {unknown} error
 * @param {string} wanted such as "a replay"
 */
export function explainFile(error, wanted) {
  if (!refusedWith(error, 400, 413, 415, 422)) return explain(error);
  if (error.errors[0]?.code === "unknown_format") return "It was saved by a newer Botyard than this one.";
  return error.status === 413 ? `It is too large to be ${wanted}.` : `It is not ${wanted}, or it is damaged.`;
}

/**
 * Whether the console itself threw this to tell the user something. The browser's errors are all of subclasses.
 * @param {unknown} error
 * @returns {error is Error}
 */
export function isSentence(error) {
  return error instanceof Error && error.constructor === Error;
}

/**
 * The member or parameter that a fault is about.
 * @param {Message} fault
 */
export function memberOf({ pointer, parameter }) {
  return parameter ?? pointer.split("/").findLast((part) => /\D/.test(part));
}

/**
 * @param {Problem} problem
 * @param {Message} fault
 * @param {Record<string, string>} labels
 */
function explainFault(problem, fault, labels) {
  const { code, detail, line } = fault;
  const member = memberOf(fault);
  // What the server says of a program, or of a line of a file, is written for the author.
  if (line) return [`Line ${line}: `, ...prose(detail.replace(/^Line \d+: /, ""))];
  if (problem.code === "invalid_program") return prose(detail);
  if (SENTENCES[code]) return SENTENCES[code];
  const bounds = /^(out_of_range|too_long)$/.test(code) && BOUNDS.exec(detail)?.[1];
  const subject = member ? `“${labels[member] ?? label(member)}”` : "What you entered";
  return `${subject} ${bounds ? `${bounds}.` : (FAULTS[code] ?? "cannot be used as it is.")}`;
}
