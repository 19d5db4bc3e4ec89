/** @import {Contest} from "botyard-api" */
/** @import {Visit} from "../shell/router.js" */
import { gameName } from "../api/catalogue.js";
import { post } from "../api/client.js";
import { session } from "../api/session.js";
import { newContestForm } from "../contests/new-contest.js";
import { statusTag } from "../contests/words.js";
import { moduleOf, offeredGames } from "../shell/game-modules.js";
import { go } from "../shell/router.js";
import { card, field, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { listing } from "../ui/listing.js";
import { linkRow } from "../ui/rows.js";
import { counted, name } from "../ui/words.js";

/** @param {Visit} visit */
export async function contestsPage({ query, signal }) {
  const games = await offeredGames();
  const whenEmpty = "Contests that you join or set up are kept here.";
  const own = listing("/contests", { signal, size: 10, whenEmpty }, (contests) => h("ul", "rows", contests.map(row)));
  return h(
    "div",
    "stack",
    h("header", "title-bar", h("h1", {}, "Contests")),
    h(
      "div",
      "columns aligned",
      h("div", "stack", card("Join a contest", joinForm(query.get("code") ?? "")), card("Your contests", own)),
      card("Set up a contest", newContestForm(games)),
    ),
  );
}

/** @param {string} invited the code in the link that led here */
function joinForm(invited) {
  const code = h("input", {
    class: "key",
    required: true,
    value: invited,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const entrant = h("input", { required: true, maxlength: 60, value: session.player?.name });
  return form(h("div", "fields", field("Code", code), field("Name in the standings", entrant)), "Join", async () => {
    /** @type {Contest} */
    const { id } = await post("/contests/join", { code: code.value, name: entrant.value.trim() });
    go(`/contests/${id}`);
  });
}

/** @param {Contest} contest */
function row(contest) {
  const { id, type, entrants, role } = contest;
  const facts = [gameName(type), counted(entrants, "entrant"), role === "organiser" && "you organise it"];
  const emblem = moduleOf(type)?.emblem();
  return linkRow({ path: `/contests/${id}`, emblem, title: name(contest.name), facts, tag: statusTag(contest) });
}
