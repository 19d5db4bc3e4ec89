/** @import {EscapeEntry} from "botyard-api" */
/** @import {ScriptPane} from "./script-pane.js" */
import { get, put } from "../../api/client.js";
import { button } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { loading, notice } from "../../ui/feedback.js";
import { counted, figure } from "../../ui/words.js";

const PATH = "/leaderboards/escape/entry";

/**
 * Enters the editor's script on the leaderboard, and waits for its score.
 * @param {ScriptPane} script
 * @param {AbortSignal} signal
 */
export function leaderboardEntry(script, signal) {
  const status = h("div", { role: "status" });
  const action = button("Enter the leaderboard", { icon: "trophy" }, async () => {
    const source = await script.validSource();
    await confirm(
      "Enter this script?",
      "It replaces your last entry, even if it scores less. Nobody else sees its source.",
      "Enter it",
    );
    /** @type {EscapeEntry} */
    let entry = await put(PATH, { source }, { signal });
    fill(status, loading("Scoring your script on this week’s secret seeds…"));
    while (entry.status === "scoring") entry = await get(PATH, { signal, query: { wait: 20 }, attempts: Infinity });
    fill(status, outcome(entry));
  });
  return { action, status };
}

/** @param {EscapeEntry} entry */
function outcome({ score, entriesLeftToday }) {
  if (score === undefined) return notice("error", "The server could not score your script. Enter it again.");
  const left = entriesLeftToday !== undefined && `You may enter ${counted(entriesLeftToday, "more script")} today. `;
  const link = h("a", { href: "#/leaderboards" }, "See the leaderboard");
  return notice("trophy", h("b", {}, `Your script scores ${figure(score, 1)}. `), left, link);
}
