/** @import {Contest, ContestStanding, ContestStandingPage} from "botyard-api" */
/** @import {Visit} from "../shell/router.js" */
import { LiveContest, REFRESH_SECONDS } from "../api/live-contest.js";
import { BASES, scoreOf } from "../contests/standings.js";
import { entrantName, statusTag } from "../contests/words.js";
import { countdown } from "../games/countdown.js";
import { button, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { empty, report } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";
import { listing } from "../ui/listing.js";
import { name } from "../ui/words.js";

const MOST_COLUMNS = 3;
const MOST_ROWS = 12;

/**
 * The standings for a projector: a whole class in type as large as fits, with nothing to scroll.
 * @param {Visit} visit
 */
export async function contestScreenPage({ id, signal }) {
  const live = await LiveContest.open(id, signal);
  const title = h("h1");
  const state = h("span");
  const invitation = h("p", "join-by");
  const list = listing(
    `${live.path}/standings`,
    { signal, size: MOST_COLUMNS * MOST_ROWS, everySeconds: REFRESH_SECONDS, fixed: true },
    (/** @type {ContestStanding[]} */ rows, /** @type {ContestStandingPage} */ { basis, nextCursor }) => [
      rows.length ? places(live.contest, rows) : empty("Nobody has joined yet."),
      h("p", "basis", BASES[basis], nextCursor && ` These are the first ${rows.length}.`),
    ],
  );
  live.addEventListener("change", list.refresh);
  live.watch((contest) => {
    fill(title, name(contest.name));
    fill(state, statusTag(contest));
    invitation.hidden = !contest.code || contest.status !== "open";
    fill(invitation, h("span", "line", `Join at ${location.host} › Contests`), h("b", "join-code", contest.code));
  });
  live.follow().catch(report);

  const leaveFullScreen = () => document.fullscreenElement && document.exitFullscreen();
  signal.addEventListener("abort", leaveFullScreen);
  const enlarge = () => leaveFullScreen() ?? document.documentElement.requestFullscreen();
  const tools = h(
    "div",
    "row tools",
    document.fullscreenEnabled && button("Full screen", { icon: "screen", kind: "quiet small" }, enlarge),
    linkButton("Back to the contest", { kind: "quiet small" }, `#${live.path}`),
  );
  return h("div", "screen", h("header", {}, title, state, countdown(live, signal), invitation), list, tools);
}

/**
 * @param {Contest} contest
 * @param {ContestStanding[]} rows
 */
function places(contest, rows) {
  const best = Math.max(...rows.map(({ score = 0 }) => score));
  const place = (/** @type {ContestStanding} */ row) => {
    const leads = row.rank === 1 && best > 0;
    const item = h(
      "li",
      leads ? "leads" : "",
      h("b", "rank", row.rank ?? "–"),
      entrantName(row.entrant),
      leads && icon("trophy"),
      row.ore !== undefined && h("small", {}, `${row.ore} ore`),
      h("b", "score", scoreOf(contest, row)),
    );
    item.style.setProperty("--share", `${best && (100 * (row.score ?? 0)) / best}%`);
    return item;
  };
  const columns = Math.min(MOST_COLUMNS, Math.ceil(rows.length / 9));
  const list = h("ol", { class: "places", "aria-label": "Standings" }, rows.map(place));
  list.style.setProperty("--columns", String(columns));
  list.style.setProperty("--rows", String(Math.max(6, Math.ceil(rows.length / columns))));
  return list;
}
