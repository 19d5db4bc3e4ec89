/** @import {ContestEntry, EntrantName, NextDuel} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
import { refusedWith } from "../api/problem.js";
import { moduleOf } from "../shell/game-modules.js";
import { go } from "../shell/router.js";
import { button, card, linkButton } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { loading, report } from "../ui/feedback.js";
import { entryErrors, entryRecord, entrySummary, showEntries } from "./entries.js";
import { formatOf } from "./format.js";
import { liveListing } from "./live-listing.js";
import { duelPath, followDuels } from "./next-duel.js";
import { entrantName } from "./words.js";

/**
 * What an entrant does next.
 * @param {LiveContest} live
 * @param {EntrantName} entrant
 */
export function takingPart(live, entrant) {
  return formatOf(live.contest).duels ? duelCard(live) : scriptCard(live, entrant);
}

/**
 * @param {LiveContest} live
 * @param {EntrantName} entrant
 */
function scriptCard(live, entrant) {
  const { contest } = live;
  const draw = (/** @type {ContestEntry[]} */ [entry]) =>
    h(
      "div",
      "stack",
      h("p", {}, entry ? entrySummary(entry) : "You have no script here."),
      entry && [entryErrors(entry), entryRecord(entry)],
    );
  const latest = liveListing(live, `entrants/${entrant.id}/entries`, { size: 1 }, draw);
  const editor = moduleOf(contest.type)?.scripts?.editorPath;
  const write = linkButton("Open the editor", { icon: "code", kind: "primary" }, `#${editor}?contest=${contest.id}`);
  live.watch(() => (write.hidden = !editor || !live.underWay));
  const history = button("Your scripts", {}, () => showEntries(live, entrant));
  // The buttons come first, so that they do not move from under a finger when the entry arrives.
  return card("Your entry", h("div", "row", write, history), latest);
}

/** @param {LiveContest} live */
function duelCard(live) {
  const { contest, signal } = live;
  const state = h("div", { class: "stack", role: "status" }, loading());
  let waited = false;
  /** @type {NextDuel | undefined} */
  let last;
  /** @param {NextDuel} duel */
  const show = (duel) => {
    last = duel;
    const { status, round, opponent, gameId } = duel;
    // Only after a wait, or the browser's Back button could never leave a duel.
    if (gameId && waited) go(duelPath(contest.id, gameId));
    waited = status === "waiting";
    refill(state, [duel, live.contest.startedAt], () => {
      if (waited) return loading("Stay on this page. Your next duel opens by itself.");
      if (!opponent)
        return h(
          "p",
          {},
          live.contest.startedAt ? "You have played all your duels." : "The contest closed before it started.",
        );
      const link = linkButton("Go to your duel", { icon: "play", kind: "primary" }, `#${duelPath(contest.id, gameId)}`);
      return [h("p", {}, `Round ${round}, against `, h("b", {}, entrantName(opponent)), "."), h("div", "row", link)];
    });
  };
  live.addEventListener("change", () => last && show(last));
  // The page itself says that the user was removed, or that the contest is gone.
  followDuels(contest.id, signal, show)
    .catch((error) => (refusedWith(error, 403, 404) ? live.refresh() : Promise.reject(error)))
    .catch(report);
  return card("Your duel", state);
}
