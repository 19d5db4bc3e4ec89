/** @import {ContestEntry} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
import { get, put } from "../api/client.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { notice, report } from "../ui/feedback.js";
import { entryErrors, entrySummary } from "./entries.js";

/**
 * Enters the editor's script in a contest, and shows its practice score when that comes.
 * @param {LiveContest} live
 * @param {{validSource: () => Promise<string>}} script
 */
export function contestEntry(live, script) {
  const path = `${live.path}/entry`;
  const status = h("div", { class: "stack", role: "status" });
  let following = new AbortController();

  /** @param {ContestEntry} entry */
  const follow = async (entry) => {
    following.abort();
    following = new AbortController();
    const signal = AbortSignal.any([live.signal, following.signal]);
    for (; entry.status === "scoring"; entry = await get(path, { signal, query: { wait: 20 }, attempts: Infinity })) {
      fill(status, notice("clock", h("b", {}, "Entered. "), entrySummary(entry)));
    }
    const link = h("a", { href: `#${live.path}` }, "See the standings");
    const kind = entry.practice ? "trophy" : "warning";
    fill(status, notice(kind, h("b", {}, entrySummary(entry)), " Your last script counts. ", link), entryErrors(entry));
  };
  const action = button("Enter this script", { icon: "trophy", kind: "primary" }, async () => {
    const source = await script.validSource();
    follow(await put(path, { source }, { attempts: Infinity })).catch(report);
  });
  live.watch(() => {
    action.hidden = !live.underWay;
    if (!live.underWay) fill(status, notice("flag", "This contest has closed."));
  });
  return { action, status };
}
