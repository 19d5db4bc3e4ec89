/** @import {Visit} from "../shell/router.js" */
/** @import {Bench} from "./bench.js" */
import { gameMember, gameType } from "../api/catalogue.js";
import { LiveContest } from "../api/live-contest.js";
import { contestEntry, presentEntry } from "../contests/script-entry.js";
import { moduleOf, offeredGames } from "../shell/game-modules.js";
import { linkButton } from "../ui/controls.js";
import { countdown } from "../ui/countdown.js";
import { h } from "../ui/dom.js";
import { report } from "../ui/feedback.js";
import { name } from "../ui/words.js";
import { arenaRecord } from "./arena-record.js";
import { openWork } from "./autosave.js";
import { LeaderboardEntry } from "./leaderboard-entry.js";
import { asEdited } from "./saved-scripts.js";
import { Workshop } from "./workshop.js";

/**
 * With `?contest=`, scripts run under that contest's rules and are entered in it.
 * @param {Bench} bench
 * @param {Visit} visit
 */
export async function workshopPage(bench, { query, signal }) {
  const type = await gameType(bench.type);
  const contestId = query.get("contest");
  const live = contestId ? await LiveContest.open(contestId, signal) : undefined;
  const entry = live && (await presentEntry(live));
  const work = await openWork(type, { contestId: live?.contest.id, entered: entry && asEdited(entry.source) }, signal);
  const workshop = await Workshop.open(bench, type, work, live && gameMember(live.contest).rules, signal);
  const { action, status } = live ? contestEntry(live, workshop, entry) : new LeaderboardEntry(workshop);
  live?.follow().catch(report);
  const other = live
    ? linkButton("Back to the contest", { kind: "quiet" }, `#${live.path}`)
    : moduleOf(bench.type)?.arena && arenaRecord(bench, workshop, signal);
  const header = h(
    "header",
    "title-bar",
    h("h1", {}, live ? ["Workshop for ", name(live.contest.name)] : `${type.name} workshop`),
    live ? countdown(live, signal) : await otherWorkshops(bench),
    h("div", "row", other, action),
  );
  return h("div", "stack", header, status, workshop.element);
}

/** @param {Bench} bench */
async function otherWorkshops(bench) {
  return (await offeredGames()).map(
    ({ type, module: { scripts } }) =>
      scripts &&
      type.type !== bench.type &&
      linkButton(`Switch to ${type.name}`, { icon: "code", kind: "quiet small" }, `#${scripts.editorPath}`),
  );
}
