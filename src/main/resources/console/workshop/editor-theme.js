import { EditorView } from "@codemirror/view";

/** The page's style sheets do not reach into the editor's shadow root, but its tokens do. */
export const EDITOR_THEME = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)", backgroundColor: "var(--surface)", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--ink)" },
  ".cm-gutters": { color: "var(--ink-soft)", backgroundColor: "var(--sunken)", border: "none" },
  ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "color-mix(in srgb, var(--accent) 7%, transparent)" },
  ".cm-tooltip": {
    color: "var(--ink)",
    backgroundColor: "var(--surface)",
    border: "1px solid var(--line-strong)",
    borderRadius: "6px",
    fontFamily: "var(--sans)",
    maxWidth: "min(28rem, 80vw)",
  },
  ".cm-tooltip-autocomplete > ul > li[aria-selected]": { color: "var(--on-accent)", backgroundColor: "var(--accent)" },
  // The library draws these marks with data: images, which the page's policy refuses.
  ".cm-lintRange": {
    backgroundImage: "none !important",
    paddingBottom: "0",
    textUnderlineOffset: "3px",
    textDecorationSkipInk: "none",
  },
  ".cm-lintRange-error": { textDecoration: "underline wavy var(--bad) 1.5px", backgroundColor: "var(--bad-soft)" },
  ".cm-lintRange-warning": { textDecoration: "underline dotted var(--warn) 2px", backgroundColor: "var(--warn-soft)" },
  ".cm-lint-marker": { content: "normal !important", fontWeight: "700", textAlign: "center" },
  ".cm-lint-marker-error::before": { content: '"✕"', color: "var(--bad)" },
  ".cm-lint-marker-warning::before": { content: '"!"', color: "var(--warn)" },
});
