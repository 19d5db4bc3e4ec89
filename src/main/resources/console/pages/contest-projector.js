/** @import {Contest, ContestStanding, ContestStandingPage} from "botyard-api" */
/** @import {Visit} from "../shell/router.js" */
import { LiveContest, REFRESH_SECONDS } from "../api/live-contest.js";
import { pause } from "../api/pause.js";
import { formatOf } from "../contests/format.js";
import { liveListing } from "../contests/live-listing.js";
import { latest, scoreOf } from "../contests/standings.js";
import { entrantName, statusTag } from "../contests/words.js";
import { button, linkButton } from "../ui/controls.js";
import { countdown } from "../ui/countdown.js";
import { fill, h } from "../ui/dom.js";
import { empty, report } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";
import { name } from "../ui/words.js";

const MOST_COLUMNS = 3;
const MOST_ROWS = 12;
const PAGE_SIZE = MOST_COLUMNS * MOST_ROWS;
const PAGE_SECONDS = 10;

/**
 * The standings for a projector: a whole class in type as large as fits, with nothing to scroll.
 * @param {Visit} visit
 */
export async function contestProjectorPage({ id, signal }) {
  const live = await LiveContest.open(id, signal);
  const title = h("h1");
  const state = h("span");
  const invitation = h("p", "join-by");
  const list = turningStandings(live);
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
 * All the standings. If they need more than one page, the pages take turns.
 * @param {LiveContest} live
 */
function turningStandings(live) {
  const shown = h("div");
  /** @type {HTMLElement[][]} */
  let pages = [];
  let turns = 0;
  const showPage = () => fill(shown, pages[turns % pages.length]);
  const turnPages = async () => {
    for (;;) {
      await pause(1000 * PAGE_SECONDS, live.signal);
      if (pages.length < 2) continue;
      turns++;
      showPage();
    }
  };
  turnPages().catch(report);
  const options = { size: Infinity, everySeconds: REFRESH_SECONDS };
  return liveListing(live, "standings", options, (listed, /** @type {ContestStandingPage} */ { basis }) => {
    const { rows, caption } = latest(live.contest, listed, basis);
    const count = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
    pages = Array.from({ length: count }, (_, page) => [
      rows.length ? places(live.contest, rows, page) : empty("Nobody has joined yet."),
      h("p", "basis", caption, count > 1 && ` Page ${page + 1} of ${count}.`),
    ]);
    return showPage();
  });
}

/**
 * @param {Contest} contest
 * @param {ContestStanding[]} rows of all pages, which share one layout and one scale
 * @param {number} page
 */
function places(contest, rows, page) {
  const { duels } = formatOf(contest);
  const best = Math.max(...rows.map(({ score = 0 }) => score));
  const place = (/** @type {ContestStanding} */ row) => {
    const leads = row.rank === 1 && best > 0;
    const item = h(
      "li",
      leads ? "leads" : "",
      h("b", "rank", row.rank ?? "–"),
      entrantName(row.entrant),
      leads && icon("trophy"),
      duels && row.ore !== undefined && h("small", {}, `${row.ore} ${duels.scoreName}`),
      h("b", "score", scoreOf(contest, row)),
    );
    item.style.setProperty("--share", `${best && (100 * (row.score ?? 0)) / best}%`);
    return item;
  };
  const columns = Math.min(MOST_COLUMNS, Math.ceil(rows.length / 9));
  const items = rows.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(place);
  const list = h("ol", { class: "places", "aria-label": "Standings" }, items);
  list.style.setProperty("--columns", String(columns));
  list.style.setProperty("--rows", String(Math.max(6, Math.min(MOST_ROWS, Math.ceil(rows.length / columns)))));
  return list;
}
