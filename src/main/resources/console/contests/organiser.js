/** @import {Contest} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
import { erase, json, post } from "../api/client.js";
import { refusedWith } from "../api/problem.js";
import { go, linkTo } from "../shell/router.js";
import { button, card, copyButton, field, form } from "../ui/controls.js";
import { ask, confirm } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";
import { forgetSlips } from "../ui/slips.js";
import { counted, duration, name } from "../ui/words.js";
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
  const remove = button("Delete", { kind: "quiet danger" }, () => discard(live));

  live.watch((contest) => {
    invitation.hidden = contest.status !== "open";
    toggle.textContent = contest.joinByCode ? "Turn the code off" : "Make a new code";
    refill(code, contest.code, () => (contest.code ? joinBy(contest.code) : h("p", {}, "Nobody can join by a code.")));
    plan.textContent = outlook(contest);
    start.hidden = !formatOf(contest).duels || contest.status !== "open";
    start.disabled = contest.entrants < 2;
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
    return `Each entrant’s last script plays ${counted(scored.games, "game")} against each house bot and against other entrants’ scripts.`;
  }
  if (scored) return `Each entrant’s last script plays the same ${counted(scored.games, "game")}.`;
  if (!duels?.rounds || (contest.status === "open" && contest.entrants < 2))
    return "It can start when there are two entrants.";
  const { format, rounds, longestSeconds } = duels;
  const plan = format === "swiss" ? counted(rounds, "Swiss round") : `A round robin of ${counted(rounds, "round")}`;
  return `${plan}, which can take up to ${duration(longestSeconds)}.`;
}

/** @param {LiveContest} live */
async function begin(live) {
  await confirm("Start the contest?", `${outlook(live.contest)} Nobody can join afterwards.`, "Start it");
  try {
    live.accept(await post(`${live.path}/start`));
  } catch (error) {
    if (!refusedWith(error, "too_many_rounds")) throw error;
    await confirm("Play Swiss rounds instead?", "There are too many entrants for a round robin.", "Change the format");
    live.accept(await json("PATCH", live.path, { body: { format: "swiss" } }));
    await begin(live);
  }
}

/** @param {LiveContest} live */
async function end(live) {
  await confirm("Close the contest?", `${closing(live.contest)} It cannot be opened again.`, "Close it");
  live.accept(await post(`${live.path}/close`));
}

/** @param {Contest} contest */
function closing(contest) {
  if (!formatOf(contest).duels) return "No more scripts can be entered, and the last ones play the final seeds.";
  return contest.startedAt
    ? "Duels under way are played out, and no other round begins."
    : "It has not started, so it ends with no duel played and no results. To stop only the joining, turn the code off.";
}

/** @param {LiveContest} live */
async function discard({ path, contest }) {
  const results = formatOf(contest).duels ? "its rounds" : "every script that was entered";
  const consequence = [
    name(contest.name),
    ` is deleted for good, with its list of ${counted(contest.entrants, "entrant")}, ${results} and its standings.`,
    " The entrants keep their accounts, games and saved scripts. To keep the results, download the CSV first.",
  ];
  await confirm("Delete the contest?", consequence, "Delete it");
  await erase(path);
  forgetSlips(path);
  go("/contests");
}

/**
 * @param {Contest} contest
 * @param {(body: object) => Promise<void>} change
 */
function editing(contest, change) {
  const title = h("input", { name: "name", required: true, maxlength: 60, value: contest.name });
  const before = contest.closesAt ? localTime(new Date(contest.closesAt)) : "";
  const closesAt = h("input", { name: "closesAt", type: "datetime-local", value: before });
  const fields = [
    field("Contest name", title),
    field("Closes at", closesAt, "Leave it empty to close it yourself."),
    before &&
      h(
        "div",
        "row",
        button("Remove the closing time", { kind: "small" }, () => (closesAt.value = "")),
      ),
  ];
  const save = () => {
    const time = closesAt.value ? { closesAt: new Date(closesAt.value).toISOString() } : { clearClosesAt: true };
    return change({ name: title.value.trim(), ...(closesAt.value !== before && time) });
  };
  return ask("Edit the contest", (done) => form(fields, "Save", () => save().then(done)));
}

/** @param {Date} date */
function localTime(date) {
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, "yyyy-mm-ddThh:mm".length);
}
