/** @import {Child} from "./dom.js" */
import { button, form } from "./controls.js";
import { h } from "./dom.js";

/**
 * Opens a modal dialog. It gives what `done` is called with, and rejects as a cancellation if it is dismissed.
 * @template T
 * @param {string} title
 * @param {(done: (result: T) => void) => Child} content
 * @param {AbortSignal} [signal] dismisses it
 * @returns {Promise<T>}
 */
export function ask(title, content, signal) {
  return new Promise((resolve, reject) => {
    const close = () => dialog.close();
    const body = content((result) => {
      resolve(result);
      close();
    });
    const dismiss = button("Close", { icon: "cross", iconOnly: true, kind: "quiet dismiss" }, close);
    const dialog = h("dialog", { "aria-label": title }, h("div", "stack", h("h2", {}, title), body), dismiss);
    dialog.addEventListener("close", () => {
      dialog.remove();
      removeEventListener("hashchange", close);
      reject(new DOMException("The dialog was dismissed.", "AbortError"));
    });
    addEventListener("hashchange", close);
    signal?.addEventListener("abort", close);
    document.body.append(dialog);
    dialog.showModal();
  });
}

/**
 * Asks before a step that cannot be undone, and rejects as a cancellation unless the user agrees.
 * @param {string} question
 * @param {Child} consequence
 * @param {string} agreement the button's text
 * @param {AbortSignal} [signal] withdraws the question
 */
export function confirm(question, consequence, agreement, signal) {
  return ask(question, (done) => form(h("p", {}, consequence), agreement, () => done(true)), signal);
}
