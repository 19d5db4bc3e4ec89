/** @import {Standing} from "../play/leaderboard.js" */
/** @import {Bench} from "./bench.js" */
/** @import {ScriptPane} from "./script-pane.js" */
import { get, put } from "../api/client.js";
import { refusedWith } from "../api/problem.js";
import { button } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { loading, notice } from "../ui/feedback.js";
import { counted, figure, label } from "../ui/words.js";

/**
 * @typedef {{path: string, name: string, working: string, result: (score: number) => string}} Ranking
 * @typedef {{status: string, score?: number, errorCodes?: string[], entriesLeftToday?: number}} Entry
 */

/**
 * Enters the editor's script in its game's ranking, and waits for its score and its rank.
 * @param {Bench} bench
 * @param {ScriptPane} script
 * @param {AbortSignal} signal
 */
export function leaderboardEntry({ ranking, program }, script, signal) {
  const path = `${ranking.path}/entry`;
  const status = h("div", { role: "status" });
  const action = button(`Enter ${ranking.name}`, { icon: "trophy" }, async () => {
    const source = await script.validSource();
    await confirm(
      "Enter this script?",
      "It replaces your last entry, even if it scores less. Nobody else sees its source.",
      "Enter it",
    );
    /** @type {Entry} */
    let entry = await put(path, program(source), { signal });
    fill(status, loading(ranking.working));
    while (entry.status === "scoring") entry = await get(path, { signal, query: { wait: 20 }, attempts: Infinity });
    /** @type {Standing | undefined} */
    const place = await get(`${ranking.path}/me`, { signal }).catch((error) => {
      if (!refusedWith(error, "not_listed")) throw error;
    });
    fill(status, outcome(ranking, entry, place));
  });
  return { action, status };
}

/**
 * @param {Ranking} ranking
 * @param {Entry} entry
 * @param {Standing | undefined} place
 */
function outcome({ name, result }, { score, errorCodes = [], entriesLeftToday }, place) {
  if (score === undefined) return notice("error", "The server could not score your script. Enter it again.");
  const rank = place ? `, and has rank ${figure(place.rank)}` : "";
  const kinds = errorCodes.map((code) => label(code).toLowerCase()).join(", ");
  const errors = kinds && `It had errors: ${kinds}. Evaluate it to find them. `;
  const left = entriesLeftToday !== undefined && `You may enter ${counted(entriesLeftToday, "more script")} today. `;
  const link = h("a", { href: "#/leaderboards" }, `See ${name}`);
  return notice("trophy", h("b", {}, `${result(score)}${rank}. `), errors, left, link);
}
