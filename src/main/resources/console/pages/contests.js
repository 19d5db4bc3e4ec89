/** @import {Contest} from "botyard-api" */
/** @import {Visit} from "../shell/router.js" */
import { gameName } from "../api/catalogue.js";
import { isPupil, session } from "../api/session.js";
import { joinCard } from "../contests/joining.js";
import { newContestForm } from "../contests/new-contest.js";
import { statusTag } from "../contests/words.js";
import { signInForms } from "../players/sign-in.js";
import { moduleOf, offeredGames } from "../shell/game-modules.js";
import { show } from "../shell/router.js";
import { card } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { allItems, fetched } from "../ui/listing.js";
import { linkRow } from "../ui/rows.js";
import { BY_DATE_OR_NAME, sieve } from "../ui/sieve.js";
import { counted, day, name } from "../ui/words.js";

/** @param {Visit} visit */
export async function contestsPage({ query, signal }) {
  // The rows need the games' names.
  await offeredGames();
  const join = joinCard(query.get("code") ?? undefined);
  const columns = session.player
    ? [h("div", "stack", ownContests(signal)), h("div", "stack", join, !isPupil() && (await setUpCard(signal)))]
    : [join, card("Sign in", signInForms(show, { first: "code" }))];
  // An invitation comes first, which matters on a phone.
  if (session.player && query.has("code")) columns.reverse();
  return h("div", "stack", h("header", "title-bar", h("h1", {}, "Contests")), h("div", "columns aligned", columns));
}

/** @param {AbortSignal} signal */
async function setUpCard(signal) {
  const [games, classes] = await Promise.all([offeredGames(), allItems("/classes", { signal })]);
  const link = h("a", { href: "#/classes" }, "Make a class");
  const advice = h(
    "p",
    "hint",
    "Teaching the same pupils again? ",
    link,
    " first, and they keep one account all term.",
  );
  return card("Set up a contest", !classes.length && advice, newContestForm(games, classes));
}

/** @param {AbortSignal} signal */
function ownContests(signal) {
  const over = (/** @type {Contest} */ { status }) => Number(status === "finished");
  const list = sieve({
    noun: "contests",
    textOf: (/** @type {Contest} */ contest) =>
      [contest.name, gameName(contest.type), day(contest.createdAt)].join(" "),
    orders: {
      ...BY_DATE_OR_NAME,
      "Unfinished first": (contests) => contests.toSorted((a, b) => over(a) - over(b)),
    },
    draw: (contests) => h("ul", "rows own-contests", contests.map(row)),
    whenEmpty: "Contests that you join or set up are kept here.",
  });
  // A pupil may be waiting here for the teacher to set one up. The server's clock alone is no reason to redraw.
  const fetch = async () => (await allItems("/contests", { signal })).map((each) => ({ ...each, serverTime: "" }));
  return card("Your contests", list.controls, fetched({ signal, everySeconds: 15 }, fetch, list.show));
}

/** @param {Contest} contest */
function row(contest) {
  const { id, type, entrants, role, createdAt } = contest;
  const facts = [
    day(createdAt),
    gameName(type),
    counted(entrants, "entrant"),
    role === "organiser" && "you organise it",
  ];
  const emblem = moduleOf(type)?.emblem();
  return linkRow({ path: `/contests/${id}`, emblem, title: name(contest.name), facts, tag: statusTag(contest) });
}
