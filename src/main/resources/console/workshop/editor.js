/** @import {GameType, Message} from "botyard-api" */
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  closeCompletion,
  moveCompletionSelection,
  startCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { h } from "../ui/dom.js";
import { scriptLanguage } from "./editor-language.js";
import { EDITOR_THEME } from "./editor-theme.js";

/** @typedef {Pick<Message, "detail" | "line" | "column"> & {severity: "error" | "warning"}} Finding */

/** Enter is always a new line, so that `east` is not completed to something else at the end of one. */
const COMPLETION_KEYS = [
  { key: "Tab", run: acceptCompletion },
  { key: "Ctrl-Space", run: startCompletion },
  { key: "Escape", run: releaseTab },
  { key: "ArrowDown", run: moveCompletionSelection(true) },
  { key: "ArrowUp", run: moveCompletionSelection(false) },
];

/**
 * Lets Tab leave the editor until another key is pressed. CodeMirror does so only if Esc has nothing else to end.
 * @param {EditorView} view
 */
function releaseTab(view) {
  closeCompletion(view);
  view.setTabFocusMode(60_000);
  return true;
}

/** Typing over highlighted text would have Chromium copy its colour into an inline style, which the policy refuses. */
const TYPING_OVER = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { from, to } = view.state.selection.main;
    if (inputType !== "insertText" || !data || from === to) return false;
    const typed = () => view.state.update(view.state.replaceSelection(data), { userEvent: "input.type" });
    const handlers = view.state.facet(EditorView.inputHandler);
    if (!handlers.some((handle) => handle(view, from, to, data, typed))) view.dispatch(typed());
    return true;
  },
});

/** CodeMirror, set up for scripts. */
export class Editor {
  element = h("div", "editor");
  #view;

  /**
   * @param {GameType} type
   * @param {string} source
   * @param {{onChange: () => void, onRun: () => void}} listeners
   */
  constructor(type, source, { onChange, onRun }) {
    // In a shadow root CodeMirror adopts its styles. In the page it would add a <style>, which the policy refuses.
    const root = this.element.attachShadow({ mode: "open" });
    const run = { key: "Mod-Enter", run: () => (onRun(), true) };
    this.#view = new EditorView({
      root,
      parent: root,
      doc: source,
      extensions: [
        [lintGutter(), lineNumbers(), highlightActiveLine(), highlightActiveLineGutter(), EditorView.lineWrapping],
        [
          history(),
          indentOnInput(),
          bracketMatching(),
          closeBrackets(),
          autocompletion({ icons: false, defaultKeymap: false }),
        ],
        keymap.of([run, ...COMPLETION_KEYS, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.contentAttributes.of({
          tabindex: "0",
          "aria-label": "Script",
          "aria-description": "To leave the editor, press Esc and then Tab.",
        }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
        scriptLanguage(type),
        TYPING_OVER,
        EDITOR_THEME,
      ],
    });
  }

  get source() {
    return this.#view.state.doc.toString();
  }

  /** @param {string} insert replaces the script, in a step that can be undone */
  set source(insert) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  /** @param {Finding[]} findings */
  mark(findings) {
    const diagnostics = findings.map((finding) => ({
      ...this.#range(finding),
      severity: finding.severity,
      message: finding.detail.replaceAll("`", ""),
    }));
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  /** @param {Finding} finding */
  reveal(finding) {
    this.#view.dispatch({ selection: { anchor: this.#range(finding).from }, scrollIntoView: true });
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }

  /**
   * The word or the sign at a place. The server counts code points, and the editor UTF-16 units.
   * @param {Finding} finding
   */
  #range({ line = 1, column = 1 }) {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    const start = [...text].slice(0, column - 1).join("").length;
    const word = /^(?:[\p{L}\p{M}\d_]+|.)/u.exec(text.slice(start))?.[0] ?? "";
    return { from: from + start, to: from + start + word.length };
  }
}
