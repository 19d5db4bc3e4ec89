/** @import {LiveContest} from "../api/live-contest.js" */
import { REFRESH_SECONDS } from "../api/live-contest.js";
import { listing } from "../ui/listing.js";

/**
 * A list below a contest's path, fetched again now and then and whenever the contest changes.
 * @param {LiveContest} live
 * @param {string} name
 * @param {Omit<Parameters<typeof listing>[1], "signal">} options
 * @param {(items: any[], page: any) => import("../ui/dom.js").Child} draw
 */
export function liveListing(live, name, options, draw) {
  const { path, signal } = live;
  const list = listing(`${path}/${name}`, { signal, everySeconds: 2 * REFRESH_SECONDS, ...options }, draw);
  live.addEventListener("change", list.refresh);
  return list;
}
