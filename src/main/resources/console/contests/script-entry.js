/** @import {ContestEntry} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
/** @import {Workshop} from "../workshop/workshop.js" */
import { get, put } from "../api/client.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { notice, report } from "../ui/feedback.js";
import { asEdited } from "../workshop/saved-scripts.js";
import { entryErrors, entrySummary } from "./entries.js";
import { absence } from "./words.js";

/** @type {Map<string, AbortController>} By path. An entry is sent until it arrives, even after its editor was left. */
const sending = new Map();

/**
 * The script that counts for the player, if they have entered one.
 * @param {LiveContest} live
 * @returns {Promise<ContestEntry | undefined>}
 */
export async function presentEntry({ path, signal, contest: { entrant } }) {
  if (!entrant) return undefined;
  /** @type {{items: ContestEntry[]}} */
  const { items } = await get(`${path}/entrants/${entrant.id}/entries`, { signal, query: { limit: 1 } });
  return items[0];
}

/**
 * Shows the player's entry in a contest with its practice score, and replaces it with the editor's script.
 * @param {LiveContest} live
 * @param {Workshop} workshop
 * @param {ContestEntry | undefined} present
 */
export function contestEntry(live, workshop, present) {
  const { script, versions } = workshop;
  const path = `${live.path}/entry`;
  const standing = h("div");
  const result = h("div", "stack");
  const open = button("Open your entry", { kind: "small" }, () => present && workshop.replaceScript(present.source));
  const differs = h("span", "row", "The editor holds another text, which is not entered.", open);
  const compare = () => (differs.hidden = !present || asEdited(present.source) === script.source);
  let following = new AbortController();

  /** @param {ContestEntry} entry */
  const show = (entry) => {
    const errors = entryErrors(entry);
    const kind = entry.status === "scoring" ? "clock" : entry.practice && !errors.length ? "trophy" : "warning";
    const link = h("a", { href: `#${live.path}` }, "See the standings");
    const summary = h("span", {}, "Entered. ", h("b", {}, entrySummary(entry)), " Your last script counts. ", link);
    present = entry;
    compare();
    fill(result, notice(kind, h("div", "row spread", summary, differs)), errors);
    return versions.noteEntry(entry.source, path, `${live.contest.name}: ${entrySummary(entry)}`).catch(report);
  };
  /** @param {ContestEntry} entry */
  const follow = async (entry) => {
    following.abort();
    following = new AbortController();
    const signal = AbortSignal.any([live.signal, following.signal]);
    for (; entry.status === "scoring"; entry = await get(path, { signal, query: { wait: 20 }, attempts: Infinity })) {
      await show(entry);
    }
    await show(entry);
  };
  const action = button("Enter this script", { icon: "trophy", kind: "primary" }, async () => {
    const source = await script.validSource();
    sending.get(path)?.abort();
    const latest = new AbortController();
    sending.set(path, latest);
    follow(await put(path, { source }, { attempts: Infinity, signal: latest.signal })).catch(report);
  });
  script.addEventListener("change", compare);
  if (present) follow(present).catch(report);
  live.watch(() => {
    const absent = absence(live);
    action.hidden = !live.underWay || Boolean(absent);
    result.hidden = Boolean(absent);
    fill(standing, absent ?? (!live.underWay && notice("flag", "This contest has closed.")));
  });
  return { action, status: h("div", { class: "stack entry", role: "status" }, standing, result) };
}
