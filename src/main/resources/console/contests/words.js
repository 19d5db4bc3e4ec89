/** @import {Contest, EntrantName} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
import { linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { SENTENCES } from "../ui/failure-words.js";
import { notice } from "../ui/feedback.js";
import { label, name } from "../ui/words.js";
import { formatOf } from "./format.js";

export const DELETED = "The organiser deleted this contest, with its entries and standings.";

/** @param {Contest} contest */
export function statusTag(contest) {
  const { status } = contest;
  const { duels } = formatOf(contest);
  return tagOfStatus(
    status,
    status === "running" && duels?.round ? `Round ${duels.round} of ${duels.rounds}` : undefined,
  );
}

/** @param {string} status of a contest */
export function tagOfStatus(status, text = label(status)) {
  return h("span", status === "finished" ? "tag" : "tag effect", text);
}

/** @param {EntrantName} entrant */
export function entrantName(entrant) {
  return name(entrant.name ?? "Removed entrant");
}

/**
 * Why the user can no longer take part, if the contest was deleted or they were put out of it.
 * @param {LiveContest} live
 */
export function absence({ deleted, contest }) {
  if (deleted) return notice("flag", DELETED);
  return contest.excluded ? notice("warning", SENTENCES[`entrant_${contest.excluded}`]) : undefined;
}

/**
 * A contest's page, which gives way to a few words when the contest is deleted.
 * @param {LiveContest} live
 * @param {HTMLElement} page
 */
export function untilDeleted(live, page) {
  live.watch((contest) => {
    if (!live.deleted) return;
    const onward = h("div", "row", linkButton("Go to Contests", { kind: "primary" }, "#/contests"));
    page.className = "card stack narrow";
    fill(page, h("h1", {}, name(contest.name)), h("div", { role: "alert" }, absence(live)), onward);
  });
  return page;
}
