/** @import {Visit} from "../../shell/router.js" */
import { gameType } from "../../api/catalogue.js";
import { LiveContest } from "../../api/live-contest.js";
import { contestEntry } from "../../contests/script-entry.js";
import { linkButton } from "../../ui/controls.js";
import { countdown } from "../../ui/countdown.js";
import { h } from "../../ui/dom.js";
import { report } from "../../ui/feedback.js";
import { name } from "../../ui/words.js";
import { leaderboardEntry } from "./leaderboard-entry.js";
import { Workshop } from "./workshop.js";

/**
 * With `?contest=`, scripts run under that contest's rules and are entered in it.
 * @param {Visit} visit
 */
export async function workshopPage({ query, signal }) {
  const type = await gameType("escape");
  const contestId = query.get("contest");
  const live = contestId ? await LiveContest.open(contestId, signal) : undefined;
  const workshop = await Workshop.open(type, live?.contest.escape?.rules, signal);
  const { action, status } = live ? contestEntry(live, workshop.script) : leaderboardEntry(workshop.script, signal);
  live?.follow().catch(report);
  const header = h(
    "header",
    "title-bar",
    h("h1", {}, live ? ["Workshop for ", name(live.contest.name)] : `${type.name} workshop`),
    live && countdown(live, signal),
    h("div", "row", live && linkButton("Back to the contest", { kind: "quiet" }, `#${live.path}`), action),
  );
  return h("div", "stack", header, status, workshop.element);
}
