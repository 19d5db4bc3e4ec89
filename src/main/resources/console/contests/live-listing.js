/** @import {LiveContest} from "../api/live-contest.js" */
import { REFRESH_SECONDS } from "../api/live-contest.js";
import { refusedWith } from "../api/problem.js";
import { fetched, firstItems } from "../ui/listing.js";

const ENTRANTS_IN_A_PAGE = 100;

/**
 * A list below a contest's path, fetched again now and then and whenever the contest changes.
 * @param {LiveContest} live
 * @param {string} name
 * @param {{size?: number, everySeconds?: number}} options the whole list, unless `size` says less
 * @param {(items: any[], page: any) => import("../ui/dom.js").Child} draw
 */
export function liveListing(live, name, { size = Infinity, everySeconds = 2 * REFRESH_SECONDS }, draw) {
  const { path, signal } = live;
  const fetch = async () => {
    const page = await firstItems(`${path}/${name}`, { signal, attempts: Infinity }, size).catch(async (error) => {
      // The contest may be gone, or the user removed. The page then says so, and this list is left behind.
      if (refusedWith(error, 403, 404)) await live.refresh();
      signal.throwIfAborted();
      throw error;
    });
    // What a list offers depends on the status too, which may be the later of the two to change.
    return { page, status: live.contest.status };
  };
  // A large contest's lists take several requests, so they are fetched less often.
  const pages = Math.max(1, Math.ceil(Math.min(size, live.contest.entrants) / ENTRANTS_IN_A_PAGE));
  const list = fetched({ signal, everySeconds: everySeconds * pages }, fetch, ({ page }) => draw(page.items, page));
  live.addEventListener("change", list.refresh);
  return list;
}
