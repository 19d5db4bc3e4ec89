/** @import {Contest} from "botyard-api" */
/** @import {Visit} from "../shell/router.js" */
import { gameType } from "../api/catalogue.js";
import { LiveContest } from "../api/live-contest.js";
import { session } from "../api/session.js";
import { entrantsCard } from "../contests/entrants.js";
import { formatOf } from "../contests/format.js";
import { joinCard } from "../contests/joining.js";
import { KeySheet } from "../contests/key-sheet.js";
import { organiserCard } from "../contests/organiser.js";
import { roundsCard } from "../contests/rounds.js";
import { standingsCard } from "../contests/standings.js";
import { takingPart } from "../contests/taking-part.js";
import { absence, statusTag, untilDeleted } from "../contests/words.js";
import { signInPath } from "../players/sign-in.js";
import { linkTo, show } from "../shell/router.js";
import { setTitle } from "../shell/title.js";
import { card, copyButton, linkButton } from "../ui/controls.js";
import { countdown } from "../ui/countdown.js";
import { h, refill } from "../ui/dom.js";
import { notice, report } from "../ui/feedback.js";
import { counted, day, moment, name } from "../ui/words.js";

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
  const banner = h("div", { class: "screen-only", role: "status" });
  live.watch((contest) => {
    // What the page offers depends on whether the user is an entrant.
    if (contest.entrant?.id !== entrant?.id) show();
    const { name: text, status, closesAt, createdAt, excluded, stalled } = contest;
    const closes = live.underWay && closesAt && `Closes ${moment(closesAt)}`;
    const words = [type.name, day(createdAt), counted(contest.entrants, "entrant"), closes];
    const tags = [statusTag(contest), ...words.flatMap((word) => (word ? h("span", "tag", word) : []))];
    refill(title, text, () => name(text));
    setTitle(text);
    refill(
      facts,
      tags.map((tag) => tag.textContent),
      () => tags,
    );
    refill(banner, [status, formatOf(contest).scored, stalled, excluded], () => absence(live) ?? news(contest));
  });
  live.follow().catch(report);

  const keys = role === "organiser" ? new KeySheet(live) : undefined;
  const side = keys ? [organiserCard(live), entrantsCard(live, type, keys)] : forVisitor(live);
  const share = h("div", "row", copyButton("Copy link", { icon: "link", kind: "quiet" }, linkTo(live.path)));
  const standings = standingsCard(live, () => keys?.slips.hide());
  const rounds = formatOf(live.contest).duels && h("div", "screen-only", roundsCard(live));
  const page = h(
    "div",
    "stack",
    h("header", "title-bar", title, facts, countdown(live, live.signal), share),
    banner,
    keys?.slips.element,
    h("div", "contest", side.length > 0 && h("div", "stack screen-only", side), h("div", "stack", standings, rounds)),
  );
  return untilDeleted(live, page);
}

/**
 * What anyone but the organiser can do.
 * @param {LiveContest} live
 */
function forVisitor(live) {
  const { entrant, excluded, joinByCode, status } = live.contest;
  if (entrant) return [takingPart(live, entrant)];
  const joining = !excluded && joinByCode && status === "open" ? [joinCard()] : [];
  if (session.player) return joining;
  const signIn = linkButton("Sign in", { kind: joining.length ? "" : "primary" }, `#${signInPath()}`);
  const hint = h("p", "hint", "If you have a class code or a key, sign in. You come back to this page.");
  return [card("Already in it?", hint, h("div", "row", signIn)), ...joining];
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
