/** @import {Roster, ServerLimits} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
/** @import {KeySheet} from "./key-sheet.js" */
import { get, json, send } from "../api/client.js";
import { checkbox, field, form } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { csvSeparator, saveFile } from "../ui/files.js";

/**
 * Asks for names or a file, and makes an account for each name.
 * @param {LiveContest} live
 * @param {KeySheet} keys
 */
export async function addRoster(live, keys) {
  /** @type {ServerLimits} */
  const { registrationCodeRequired } = await get("/limits");
  const names = h("textarea", { rows: 7, required: true, spellcheck: "false" });
  const file = h("input", { type: "file", accept: ".csv,.tsv,.txt,text/csv,text/plain" });
  file.addEventListener("change", () => (names.disabled = Boolean(file.files?.length)));
  const code = h("input", { required: true, autocomplete: "off", spellcheck: "false" });
  const asCsv = checkbox("Save the keys as CSV instead of showing them", false);
  const reissue = checkbox("Give new keys to names that were added before", false);
  const fields = [
    field("Class list", names, "One on each line, or pasted from a spreadsheet."),
    field("Or a CSV file", file),
    registrationCodeRequired && field("Registration code", code, "Ask whoever runs this server."),
    asCsv,
    reissue,
  ];
  const add = async () => {
    const options = {
      // The server works out a file's encoding, so it gets the bytes as they are.
      body: file.files?.[0] ?? new Blob([names.value]),
      headers: { "Content-Type": "text/plain", "Registration-Code": encodeURIComponent(code.value.trim()) },
      // A repeat after a lost answer would succeed, but without the keys.
      attempts: 1,
    };
    const query = { reissue: reissue.input.checked };
    if (asCsv.input.checked) {
      const separator = csvSeparator();
      saveFile(
        "keys.csv",
        await send("POST", `${live.path}/roster.csv`, { ...options, query: { ...query, separator } }),
      );
      return undefined;
    }
    return /** @type {Roster} */ (await json("POST", `${live.path}/roster`, { ...options, query }));
  };
  await ask("Add a roster", (done) =>
    form(fields, "Add them", async () => {
      const roster = await add();
      done(true);
      if (roster) keys.add(roster.items);
      await live.refresh();
    }),
  );
}
