/** @import {Look} from "../ui/controls.js" */
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { report } from "../ui/feedback.js";
import { saveFile } from "../ui/files.js";
import { figure } from "../ui/words.js";

/**
 * @param {string} text
 * @param {Look} look
 * @param {() => {title: string, source: string}} script
 */
export function downloadButton(text, look, script) {
  return button(text, { icon: "download", ...look }, () => {
    const { title, source } = script();
    saveFile(`${title}.lp`, new Blob([source]));
  });
}

/**
 * A button that asks for a `.lp` file, with its hidden field.
 * @param {number} mostBytes
 * @param {(source: string) => unknown} onOpen
 */
export function openButton(mostBytes, onOpen) {
  /** @type {HTMLInputElement} */
  const picker = h("input", {
    type: "file",
    accept: ".lp,.txt,text/plain",
    hidden: true,
    onchange: () => {
      const [file] = picker.files ?? [];
      // So that the same file can be opened again.
      picker.value = "";
      if (file) textOf(file, mostBytes).then(onOpen).catch(report);
    },
  });
  return [button("Open a file", { icon: "upload", kind: "quiet small" }, () => picker.click()), picker];
}

/**
 * @param {File} file
 * @param {number} mostBytes
 */
async function textOf(file, mostBytes) {
  if (file.size > mostBytes)
    throw new Error(`“${file.name}” is too long. A script may have ${figure(mostBytes)} bytes.`);
  const bytes = await file.arrayBuffer();
  const unreadable = new Error(`“${file.name}” is not UTF-8 text. Save the script as UTF-8, and open it again.`);
  if (new Uint8Array(bytes).includes(0)) throw unreadable;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw unreadable;
  }
}
