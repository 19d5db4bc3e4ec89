/** @import {Roster} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
/** @import {KeySheet} from "./key-sheet.js" */
import { json, send } from "../api/client.js";
import { askForRoster } from "../rosters/roster-dialog.js";
import { checkbox } from "../ui/controls.js";
import { csvSeparator, saveFile } from "../ui/files.js";

/**
 * Makes an account for each name on a list, and hands out the keys.
 * @param {LiveContest} live
 * @param {KeySheet} keys
 */
export async function addRoster(live, keys) {
  const asCsv = checkbox("Save the keys as CSV instead of showing them", false);
  const reissue = checkbox("Give new keys to names that were added before", false);
  await askForRoster({
    title: "Add a roster",
    previewPath: `${live.path}/roster/preview`,
    fields: [asCsv, reissue],
    async submit(options) {
      const query = { ...options.query, reissue: reissue.input.checked };
      if (asCsv.input.checked) {
        const forCsv = { ...options, query: { ...query, separator: csvSeparator() } };
        saveFile(`${live.contest.name} keys.csv`, await send("POST", `${live.path}/roster.csv`, forCsv));
      } else {
        /** @type {Roster} */
        const { items } = await json("POST", `${live.path}/roster`, { ...options, query });
        // Even if the dialog was closed meanwhile, since the keys have no other copy.
        keys.add(items);
      }
      live.touch();
    },
  });
  keys.slips.element.focus();
  await live.refresh();
}
