/** @import {Child} from "./dom.js" */
import { Problem, isCancellation } from "../api/problem.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { duration, prose } from "./words.js";

/**
 * A short message that goes away by itself.
 * @param {Child} message
 * @param {"check" | "error"} [kind]
 */
export function toast(message, kind = "check") {
  const note = h("div", `toast ${kind}`, icon(kind), h("span", {}, message));
  document.getElementById("toasts")?.append(note);
  setTimeout(() => note.remove(), kind === "error" ? 9000 : 3500);
}

/**
 * Tells the user that something failed. A fault of the console itself also goes to the browser's log.
 * @param {unknown} error
 */
export function report(error) {
  if (isCancellation(error)) return;
  toast(explain(error), "error");
  if (!(error instanceof Problem)) reportError(error);
}

/**
 * @param {unknown} error
 * @returns {Child}
 */
export function explain(error) {
  if (!(error instanceof Problem)) return error instanceof Error ? error.message : String(error);
  if (error.errors.length > 1 || error.errors[0]?.line) {
    return error.errors.map(({ line, detail }) => h("span", "line", line && `Line ${line}: `, prose(detail)));
  }
  return [
    prose(error.message),
    error.status === 429 && error.retryAfter && error.retryAfter > 10
      ? ` Try again in ${duration(error.retryAfter)}.`
      : "",
  ];
}

/**
 * @param {"check" | "warning" | "error" | "trophy" | "flag" | "clock"} kind
 * @param {...Child} content
 */
export function notice(kind, ...content) {
  return h("div", `notice ${kind}`, icon(kind), h("div", {}, ...content));
}

export function loading(text = "Loading…") {
  return h("p", { class: "state", role: "status" }, h("span", "spinner"), text);
}

/** @param {...Child} content */
export function empty(...content) {
  return h("p", "state", ...content);
}
