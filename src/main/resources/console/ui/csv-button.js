import { send } from "../api/client.js";
import { button } from "./controls.js";
import { csvSeparator, saveFile } from "./files.js";

/**
 * @param {string} path of the table in the API
 * @param {() => string} fileName
 */
export function csvButton(path, fileName) {
  return button("Download CSV", { icon: "download", kind: "quiet small" }, async () =>
    saveFile(fileName(), await send("GET", path, { query: { separator: csvSeparator() } })),
  );
}
