import { h } from "./dom.js";

/**
 * `out_of_bounds` or `turnLimit` as "Out of bounds" or "Turn limit".
 * @param {string} word
 */
export function label(word) {
  const spaced = word.replaceAll("_", " ").replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

/**
 * A sentence from the API, which puts code between backquotes.
 * @param {string} sentence
 */
export function prose(sentence) {
  return sentence.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
}

/**
 * @param {number} value
 * @param {number} [decimals]
 */
export function figure(value, decimals = 0) {
  return value.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** @param {{low: number, high: number}} interval */
export function span({ low, high }) {
  return `${figure(low, 1)} to ${figure(high, 1)}`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} seconds rounded up, since this tells how long something can take */
export function duration(seconds) {
  if (seconds < 90) return counted(Math.ceil(seconds), "second");
  return seconds < 10_800 ? counted(Math.ceil(seconds / 60), "minute") : counted(Math.ceil(seconds / 3600), "hour");
}

/** @param {string} time as the API writes it */
export function moment(time) {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], { dateStyle: today ? undefined : "medium", timeStyle: "short" });
}

/** @param {string} time as the API writes it */
export function day(time) {
  return new Date(time).toLocaleDateString([], { dateStyle: "medium" });
}

/**
 * Someone's name, which cannot reorder the text around it.
 * @param {string | undefined} text
 */
export function name(text) {
  return h("bdi", "name", text ?? "Deleted player");
}

/** @param {string} text for screen readers alone */
export function unseen(text) {
  return h("span", "unseen", text);
}
