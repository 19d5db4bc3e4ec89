/** @import {GameType, Language} from "botyard-api" */
import { completeFromList, ifNotIn } from "@codemirror/autocomplete";
import { HighlightStyle, StreamLanguage, indentService, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

const WORD = /^[\p{L}_][\p{L}\p{M}\d_]*/u;

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
  { tag: tags.keyword, color: "var(--code-keyword)", fontWeight: "600" },
  { tag: tags.number, color: "var(--code-value)" },
  { tag: tags.atom, color: "var(--code-value)" },
  { tag: tags.propertyName, color: "var(--code-sensor)" },
  { tag: tags.labelName, fontWeight: "700" },
]);

/** Indents by the braces of the line above and of this one. */
const INDENTING = indentService.of((context, position) => {
  const { doc } = context.state;
  const end = context.simulatedBreak === position ? position : doc.lineAt(position).from - 1;
  if (end <= 0) return 0;
  const above = doc.lineAt(end);
  const opens = /\{\s*(#.*)?$/.test(doc.sliceString(above.from, end));
  const closes = /^\s*\}/.test(context.textAfterPos(position));
  return Math.max(0, context.lineIndent(above.from, -1) + (Number(opens) - Number(closes)) * context.unit);
});

/**
 * Highlighting, completion and indenting, from the words that the server lists.
 * @param {GameType} type
 */
export function scriptLanguage(type) {
  const { keywords, builtIns, output } = /** @type {Language} */ (type.language);
  const words = [
    ...keywords.map((label) => ({ label, type: "keyword" })),
    ...builtIns
      .filter((label) => !type.constants?.some(({ name }) => name === label))
      .map((label) => ({ label, type: "atom" })),
    ...type.sensors.map(({ name, description }) => ({
      label: name,
      type: "propertyName",
      info: description.replaceAll("`", ""),
    })),
    ...(type.constants ?? []).map(({ name, description }) => ({
      label: name,
      type: "atom",
      info: description.replaceAll("`", ""),
    })),
    { label: output, type: "labelName" },
  ];
  const kinds = new Map(words.map(({ label, type }) => [label, type]));
  const language = StreamLanguage.define({
    token(stream) {
      if (stream.match(/^#.*/)) return "comment";
      if (stream.match(/^\d+/)) return "number";
      if (stream.match(WORD)) return kinds.get(stream.current()) ?? "variableName";
      stream.next();
      return null;
    },
    languageData: {
      commentTokens: { line: "#" },
      closeBrackets: { brackets: ["(", "[", "{"] },
      indentOnInput: /^\s*\}$/,
      autocomplete: ifNotIn(["comment"], completeFromList(words)),
    },
  });
  return [language, syntaxHighlighting(COLOURS), INDENTING];
}
