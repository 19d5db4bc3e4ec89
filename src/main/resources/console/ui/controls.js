/** @import {Attributes, Child} from "./dom.js" */
import { isCancellation } from "../api/problem.js";
import { fill, h } from "./dom.js";
import { notice, report, toast } from "./feedback.js";
import { explainIn, isFilledIn } from "./form-checks.js";
import { icon } from "./icons.js";

/** @typedef {{icon?: string, kind?: string, iconOnly?: boolean}} Look */

/**
 * A button that is busy while its action runs, and reports the action's failure.
 * @param {string} text
 * @param {Look} look
 * @param {() => unknown} action
 */
export function button(text, look, action) {
  const element = h("button", { type: "button", ...dressed(text, look) }, face(text, look));
  element.addEventListener("click", () => whileBusy(element, action).catch(report));
  return element;
}

/**
 * @param {string} text
 * @param {Look} look
 * @param {string} href
 */
export function linkButton(text, look, href) {
  return h("a", { href, ...dressed(text, look) }, face(text, look));
}

/**
 * A form that shows its action's failure in place, by the labels of the controls whose `name` is a member's.
 * @param {Child} fields
 * @param {string} submitText
 * @param {() => unknown} action
 * @param {Child} [otherButtons]
 */
export function form(fields, submitText, action, otherButtons) {
  const failure = h("div", { role: "alert" });
  const submit = h("button", "button primary", submitText);
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    fill(failure);
    whileBusy(submit, () => isFilledIn(element) && action()).catch(
      (error) => isCancellation(error) || fill(failure, notice("error", explainIn(element, error))),
    );
  };
  const buttons = h("div", "row", submit, otherButtons);
  const element = h("form", { class: "stack", novalidate: true, onsubmit }, fields, failure, buttons);
  return element;
}

/**
 * @param {string} text
 * @param {HTMLElement} control
 * @param {Child} [hint]
 */
export function field(text, control, hint) {
  return h("label", "field", h("span", {}, text), control, hint && h("small", {}, hint));
}

/**
 * @template {string | number} Value
 * @param {Value[]} values
 * @param {Value | undefined} chosen
 * @param {(value: Value) => string} [text]
 * @param {Attributes} [attributes]
 */
export function select(values, chosen, text = String, attributes) {
  const option = (/** @type {Value} */ value) => h("option", { value, selected: value === chosen }, text(value));
  return h("select", attributes, values.map(option));
}

/**
 * @param {string} text
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} [onChange]
 */
export function checkbox(text, checked, onChange) {
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "checkbox", checked, onchange: () => onChange?.(input.checked) });
  return Object.assign(h("label", "checkbox", input, text), { input });
}

/**
 * @param {string} text
 * @param {Look} look
 * @param {string} content
 */
export function copyButton(text, look, content) {
  const element = button(text, { icon: "copy", ...look }, async () => {
    // Browsers offer the clipboard only over HTTPS and on localhost.
    await (navigator.clipboard?.writeText(content) ?? Promise.reject()).catch(() => {
      const holder = h("textarea", "unseen", content);
      element.after(holder);
      holder.select();
      const copied = document.execCommand("copy");
      holder.remove();
      element.focus();
      if (!copied) throw new Error("The browser did not allow copying.");
    });
    toast("Copied.");
  });
  return element;
}

/**
 * @param {string} title
 * @param {...Child} content
 */
export function card(title, ...content) {
  return h("section", { class: "card stack", "aria-label": title }, h("h2", {}, title), ...content);
}

/** @type {(title: string, tools: Child, ...content: Child[]) => HTMLElement} A card with controls beside its title. */
export const toolCard = (title, tools, ...content) =>
  fill(card(title), h("header", "row spread", h("h2", {}, title), h("div", "row", tools)), ...content);

/**
 * @param {string} summary
 * @param {...Child} content
 */
export function disclosure(summary, ...content) {
  return h("details", {}, h("summary", {}, summary), h("div", "stack", ...content));
}

/**
 * The button is not disabled meanwhile, which would drop the keyboard's focus.
 * @param {HTMLElement} element
 * @param {() => unknown} action
 */
async function whileBusy(element, action) {
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  try {
    await action();
  } finally {
    element.ariaBusy = null;
  }
}

/** @type {(text: string, look: Look) => Attributes} */
const dressed = (text, { kind = "", iconOnly }) =>
  iconOnly ? { class: `button square ${kind}`, "aria-label": text, title: text } : { class: `button ${kind}` };

/** @type {(text: string, look: Look) => Child} */
const face = (text, look) => [look.icon && icon(look.icon), !look.iconOnly && h("span", {}, text)];
