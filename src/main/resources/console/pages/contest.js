/** @import {Contest} from "botyard-api" */
/** @import {Visit} from "../shell/router.js" */
import { gameType } from "../api/catalogue.js";
import { LiveContest } from "../api/live-contest.js";
import { entrantsCard } from "../contests/entrants.js";
import { formatOf } from "../contests/format.js";
import { KeySheet } from "../contests/key-sheet.js";
import { organiserCard } from "../contests/organiser.js";
import { roundsCard } from "../contests/rounds.js";
import { standingsCard } from "../contests/standings.js";
import { takingPart } from "../contests/taking-part.js";
import { statusTag } from "../contests/words.js";
import { linkTo } from "../shell/router.js";
import { copyButton } from "../ui/controls.js";
import { countdown } from "../ui/countdown.js";
import { fill, h, refill } from "../ui/dom.js";
import { notice, report } from "../ui/feedback.js";
import { counted, moment, name } from "../ui/words.js";

/**
 * A contest, for its organiser, its entrants and anyone with its link.
 * @param {Visit} visit
 */
export async function contestPage({ id, signal }) {
  const live = await LiveContest.open(id, signal);
  const { type: game, role, entrant } = live.contest;
  const type = await gameType(game);
  const title = h("h1");
  const facts = h("div", "tags");
  const banner = h("div", { role: "status" });
  live.watch((contest) => {
    const closes = live.underWay && contest.closesAt && `Closes ${moment(contest.closesAt)}`;
    const words = [type.name, counted(contest.entrants, "entrant"), closes];
    fill(title, name(contest.name));
    fill(
      facts,
      statusTag(contest),
      words.map((text) => text && h("span", "tag", text)),
    );
    refill(banner, [contest.status, formatOf(contest).scored, contest.stalled], () => news(contest));
  });
  live.follow().catch(report);

  const keys = role === "organiser" && new KeySheet(live);
  const side = keys ? [organiserCard(live), entrantsCard(live, type, keys)] : entrant && takingPart(live, entrant);
  const share = h("div", "row", copyButton("Copy link", { icon: "link", kind: "quiet" }, linkTo(live.path)));
  return h(
    "div",
    "stack",
    h("header", "title-bar", title, facts, countdown(live, signal), share),
    banner,
    keys && keys.slips.element,
    h(
      "div",
      "contest",
      side && h("div", "stack", side),
      h("div", "stack", standingsCard(live), formatOf(live.contest).duels && roundsCard(live)),
    ),
  );
}

/** @param {Contest} contest */
function news(contest) {
  const { status, stalled } = contest;
  const { scored } = formatOf(contest);
  if (stalled) return notice("warning", h("b", {}, "The contest is held up. "), stalled.detail);
  if (status === "closing") {
    const left = scored ? `${counted(scored.awaitingScore ?? 0, "script")} still to score.` : "The last duels go on.";
    return notice("clock", h("b", {}, "The contest has closed. "), left);
  }
  const check = scored?.seed && [
    scored.rated
      ? "The final games were made from the seed "
      : `To check a score, evaluate its script in ${counted(scored.games, "game")} with the seed `,
    h("code", {}, scored.seed),
  ];
  return status === "finished" && notice("trophy", h("b", {}, "The contest is over. "), check);
}
