/** @import {Child} from "./dom.js" */
import { Problem, isCancellation } from "../api/problem.js";
import { h } from "./dom.js";
import { explain, isSentence } from "./failures.js";
import { icon } from "./icons.js";

export { explain };

/**
 * A short message that goes away by itself. It takes the place of one that says the same.
 * @param {Child} message
 * @param {"check" | "error"} [kind]
 */
export function toast(message, kind = "check") {
  const note = h("div", `toast ${kind}`, icon(kind), h("span", {}, message));
  const toasts = /** @type {HTMLElement} */ (document.getElementById("toasts"));
  // A wait that counts down is still the same failure.
  const gist = (/** @type {Element} */ { textContent }) => textContent?.replace(/Try again in .*/, "");
  [...toasts.children].find((shown) => gist(shown) === gist(note))?.remove();
  toasts.append(note);
  setTimeout(() => note.remove(), kind === "error" ? 9000 : 3500);
}

/**
 * Tells the user that something failed. A fault of the console itself also goes to the browser's log.
 * @param {unknown} error
 */
export function report(error) {
  if (isCancellation(error)) return;
  toast(explain(error), "error");
  if (!(error instanceof Problem || isSentence(error))) reportError(error);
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
