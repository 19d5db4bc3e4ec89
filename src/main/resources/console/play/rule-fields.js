/** @import {RuleDescription} from "botyard-api" */
import { field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { label, prose } from "../ui/words.js";

/**
 * A field for each rule that the server lists.
 * @param {RuleDescription[]} rules
 * @param {Record<string, unknown>} [presets] to begin with, in place of the defaults
 * @returns {{element: HTMLElement, changed: () => Record<string, unknown>, usePresets: (use: boolean) => void}}
 *   `changed` gives what is preset or not the default
 */
export function ruleFields(rules, presets = {}) {
  const entries = rules.map((rule) => ({ rule, ...control(rule, presets[rule.name] ?? rule.default) }));
  const fields = entries.map(({ rule, input }) => field(label(rule.name), input, prose(rule.description)));
  const element = h("div", "fields", fields);
  // A browser cannot point at a bad value that is folded away.
  element.addEventListener("invalid", () => element.closest("details")?.toggleAttribute("open", true), true);
  let preset = presets;
  return {
    element,
    usePresets(use) {
      preset = use ? presets : {};
      for (const { rule, input } of entries) {
        if (rule.name in presets) input.value = String(preset[rule.name] ?? rule.default);
      }
    },
    changed: () =>
      Object.fromEntries(
        entries
          .filter(({ rule, read }) => rule.name in preset || read() !== rule.default)
          .map(({ rule, read }) => [rule.name, read()]),
      ),
  };
}

/**
 * @param {RuleDescription} rule
 * @param {unknown} usual
 * @returns {{input: HTMLInputElement | HTMLSelectElement, read: () => unknown}}
 */
function control({ kind, min, max, choices = [] }, usual) {
  if (kind === "integer") {
    const input = h("input", { type: "number", required: true, min, max, value: Number(usual) });
    return { input, read: () => input.valueAsNumber };
  }
  if (kind === "boolean") {
    const input = select(["true", "false"], String(usual), (value) => (value === "true" ? "Yes" : "No"));
    return { input, read: () => input.value === "true" };
  }
  const input = select(choices, String(usual), label);
  return { input, read: () => input.value };
}
