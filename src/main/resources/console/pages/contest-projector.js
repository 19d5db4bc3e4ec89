/** @import {Ranking} from "../contests/ranking.js" */
/** @import {Visit} from "../shell/router.js" */
import { LiveContest } from "../api/live-contest.js";
import { pause } from "../api/pause.js";
import { pagesOfPlaces, shrinkToFit } from "../contests/places.js";
import { liveRanking } from "../contests/standings.js";
import { statusTag, untilDeleted } from "../contests/words.js";
import { setTitle } from "../shell/title.js";
import { button, linkButton } from "../ui/controls.js";
import { countdown } from "../ui/countdown.js";
import { fill, h, refill } from "../ui/dom.js";
import { empty, report } from "../ui/feedback.js";
import { name } from "../ui/words.js";

const PAGE_SECONDS = 10;
const SMALLEST_TITLE = 12;

/**
 * The standings for a projector: a whole class in type as large as fits, with nothing cut and nothing to scroll.
 * @param {Visit} visit
 */
export async function contestProjectorPage({ id, signal }) {
  const live = await LiveContest.open(id, signal);
  const title = h("h1");
  const state = h("span");
  const invitation = h("p", "join-by");
  const fitTitle = whenResized(title, live.signal, () => shrinkToFit([title], SMALLEST_TITLE));
  live.watch((contest) => {
    refill(title, contest.name, () => name(contest.name));
    setTitle(contest.name);
    fill(state, statusTag(contest));
    invitation.hidden = !contest.code || contest.status !== "open";
    refill(invitation, contest.code, () => [
      h("span", "line", `Join at ${location.host}${location.pathname.replace(/\/$/, "")} › Contests`),
      h("b", "join-code", contest.code),
    ]);
    fitTitle();
  });
  live.follow().catch(report);

  const leaveFullScreen = () => document.fullscreenElement && document.exitFullscreen();
  signal.addEventListener("abort", leaveFullScreen);
  const enlarge = () => leaveFullScreen() ?? document.documentElement.requestFullscreen();
  const tools = h(
    "div",
    "row screen-only",
    document.fullscreenEnabled && button("Full screen", { icon: "screen", kind: "quiet small" }, enlarge),
    linkButton("Back to the contest", { kind: "quiet small" }, `#${live.path}`),
  );
  const { board, caption, source } = turningStandings(live);
  const header = h("header", {}, title, h("div", "stack progress", state, countdown(live, live.signal)), invitation);
  return untilDeleted(
    live,
    h("div", "screen", header, h("div", "body", board, source), h("footer", {}, caption, tools)),
  );
}

/**
 * All the standings. If they need more than one page, the pages take turns.
 * @param {LiveContest} live
 */
function turningStandings(live) {
  const board = h("div", "board-of-places");
  const caption = h("p", "basis");
  /** @type {Ranking | undefined} */
  let shown;
  /** @type {HTMLElement[]} */
  let pages = [];
  let turns = 0;
  const showPage = () => {
    const page = turns % pages.length;
    fill(board, pages[page] ?? empty("Nobody has joined yet."));
    const which = pages.length > 1 && h("b", {}, `Page ${page + 1} of ${pages.length}. `);
    fill(caption, which, pages.length > 0 && shown?.caption);
  };
  const layOut = whenResized(board, live.signal, () => {
    if (!shown) return;
    pages = pagesOfPlaces(board, live.contest, shown);
    showPage();
  });
  const turnPages = async () => {
    for (;;) {
      await pause(1000 * PAGE_SECONDS, live.signal);
      if (pages.length < 2) continue;
      turns++;
      showPage();
    }
  };
  turnPages().catch(report);
  // The board is measured where it stands, so the listing itself shows only that it is loading or has failed.
  const source = liveRanking(live, (ranking) => {
    shown = ranking;
    layOut();
    return null;
  });
  return { board, caption, source };
}

/**
 * Runs the action when the element first has a size, and whenever that changes.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {() => unknown} action
 */
function whenResized(element, signal, action) {
  // In the next frame, since the action may change a size itself.
  const observer = new ResizeObserver(() => requestAnimationFrame(action));
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
  return action;
}
