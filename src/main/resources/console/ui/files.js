import { h } from "./dom.js";

/**
 * Saves bytes as they came, so that no number or encoding changes on the way.
 * @param {string} name
 * @param {Blob} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Where the user's language writes decimal commas, spreadsheets expect semicolons. */
export function csvSeparator() {
  return (0.5).toLocaleString().includes(",") ? "semicolon" : "comma";
}
