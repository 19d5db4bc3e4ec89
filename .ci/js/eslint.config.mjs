import js from "@eslint/js";
import globals from "globals";

const CONSOLE = "src/main/resources/console/**/*.js";
const ARCADE = "examples/arcade/public/*.js";
const AS_TEXT = "Names and scripts are only ever text. Build nodes with ui/dom.js.";
const MARKUP_SINKS = [
  "innerHTML",
  "outerHTML",
  "insertAdjacentHTML",
  "setHTMLUnsafe",
  "createContextualFragment",
  "parseFromString",
  "srcdoc",
];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { ignores: [CONSOLE, ARCADE], languageOptions: { globals: globals.node } },
  { files: [ARCADE], languageOptions: { globals: { Blockly: "readonly" } } },
  {
    files: [CONSOLE, ARCADE],
    languageOptions: { globals: globals.browser },
    rules: {
      "max-lines-per-function": ["error", { max: 60, skipBlankLines: true, skipComments: true }],
      "no-console": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: AS_TEXT })),
        { object: "document", property: "write", message: AS_TEXT },
      ],
    },
  },
];
