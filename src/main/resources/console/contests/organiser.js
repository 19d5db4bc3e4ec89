/** @import {Contest} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
import { json, post, send } from "../api/client.js";
import { refusedWith } from "../api/problem.js";
import { go, linkTo } from "../shell/router.js";
import { button, card, copyButton, field, form } from "../ui/controls.js";
import { ask, confirm } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";
import { forgetSlips } from "../ui/slips.js";
import { counted, duration } from "../ui/words.js";
import { formatOf } from "./format.js";

/**
 * The code to join by, and the buttons that start, close and delete a contest.
 * @param {LiveContest} live
 */
export function organiserCard(live) {
  /** @type {(body: object) => Promise<void>} */
  const change = async (body) => live.accept(await json("PATCH", live.path, { body }));
  const code = h("div", "stack");
  const toggle = button("", { kind: "quiet small" }, () => change({ joinByCode: !live.contest.joinByCode }));
  const invitation = h("div", "stack invitation", code, h("div", "row", toggle));
  const plan = h("p", "hint");
  const start = button("Start", { icon: "play", kind: "primary" }, () => begin(live));
  const close = button("Close now", { icon: "flag" }, () => end(live));
  const edit = button("Edit", { icon: "sliders" }, () => editing(live.contest, change));
  const remove = button("Delete", { kind: "quiet danger" }, () => erase(live));

  live.watch((contest) => {
    invitation.hidden = contest.status !== "open";
    toggle.textContent = contest.joinByCode ? "Turn the code off" : "Make a new code";
    refill(code, contest.code, () => (contest.code ? joinBy(contest.code) : h("p", {}, "Nobody can join by a code.")));
    plan.textContent = outlook(contest);
    start.hidden = !formatOf(contest).duels || contest.status !== "open";
    close.hidden = edit.hidden = !live.underWay;
  });
  return card("Organise", invitation, plan, h("div", "row", start, close, edit, remove));
}

/** @param {string} code */
function joinBy(code) {
  return h(
    "div",
    "row spread",
    h("p", {}, h("small", "line", "Code to join"), h("b", "join-code", code)),
    copyButton("Copy invitation", { icon: "link", kind: "small" }, linkTo(`/contests?code=${code}`)),
  );
}

/** @param {Contest} contest */
function outlook(contest) {
  const { duels, scored } = formatOf(contest);
  if (contest.status === "finished") return "The standings are final.";
  if (scored?.rated) {
    return `Each entrant’s last script plays ${counted(scored.games, "game")} against each house bot and against up to ten other scripts.`;
  }
  if (scored) return `Each entrant’s last script plays the same ${counted(scored.games, "game")}.`;
  if (!duels?.rounds) return "It can start when there are two entrants.";
  const { format, rounds, longestSeconds } = duels;
  const plan = format === "swiss" ? counted(rounds, "Swiss round") : `A round robin of ${counted(rounds, "round")}`;
  return `${plan}, which can take up to ${duration(longestSeconds)}.`;
}

/** @param {LiveContest} live */
async function begin(live) {
  await confirm("Start the contest?", `${outlook(live.contest)} Nobody can join afterwards.`, "Start it");
  live.accept(await post(`${live.path}/start`));
}

/** @param {LiveContest} live */
async function end(live) {
  const consequence = formatOf(live.contest).duels
    ? "Duels under way are played out, and no other round begins."
    : "No more scripts can be entered, and the last ones play the final seeds.";
  await confirm("Close the contest?", consequence, "Close it");
  live.accept(await post(`${live.path}/close`));
}

/** @param {LiveContest} live */
async function erase({ path }) {
  await confirm("Delete the contest?", "Its scripts and standings go for good. Accounts and games stay.", "Delete it");
  await send("DELETE", path).catch((error) => {
    // A repeat after a lost answer finds it gone.
    if (!refusedWith(error, 404)) throw error;
  });
  forgetSlips(path);
  go("/contests");
}

/**
 * @param {Contest} contest
 * @param {(body: object) => Promise<void>} change
 */
function editing(contest, change) {
  const name = h("input", { required: true, maxlength: 60, value: contest.name });
  const before = contest.closesAt ? localTime(new Date(contest.closesAt)) : "";
  const closesAt = h("input", { type: "datetime-local", value: before, required: Boolean(before) });
  return ask("Edit the contest", (done) =>
    form([field("Contest name", name), field("Closes at", closesAt)], "Save", async () => {
      const moved = closesAt.value !== before;
      await change({ name: name.value.trim(), closesAt: moved ? new Date(closesAt.value).toISOString() : undefined });
      done(true);
    }),
  );
}

/** @param {Date} date */
function localTime(date) {
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, "yyyy-mm-ddThh:mm".length);
}
