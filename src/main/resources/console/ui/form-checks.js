import { Problem } from "../api/problem.js";
import { explain, memberOf } from "./failures.js";

/** @type {(form: HTMLFormElement, selector: string) => HTMLInputElement[]} */
const controls = (form, selector) => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(selector)]);

/** @param {HTMLElement} control */
const labelOf = (control) => control.closest(".field")?.firstElementChild?.textContent ?? control.ariaLabel;

/**
 * Throws a sentence if a field is left blank, and otherwise lets the browser point at any other fault.
 * @param {HTMLFormElement} form
 * @returns {boolean} whether it may be sent
 */
export function isFilledIn(form) {
  const blank = controls(form, "[required]:enabled").find(({ value, validity }) => !value.trim() && !validity.badInput);
  if (!blank?.checkVisibility() || !labelOf(blank)) return form.reportValidity();
  blank.focus();
  throw new Error(`Fill in “${labelOf(blank)}” first.`);
}

/**
 * Explains a failure by the form's own labels, and goes to the field at fault. A control's `name` is its member's.
 * @param {HTMLFormElement} form
 * @param {unknown} error
 */
export function explainIn(form, error) {
  const named = controls(form, "[name]").filter(labelOf);
  const [fault] = error instanceof Problem ? error.errors : [];
  if (fault) named.find(({ name }) => name === memberOf(fault))?.focus();
  return explain(error, Object.fromEntries(named.map((control) => [control.name, String(labelOf(control))])));
}
