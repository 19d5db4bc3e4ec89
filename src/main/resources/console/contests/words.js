/** @import {Contest, EntrantName} from "botyard-api" */
import { h } from "../ui/dom.js";
import { label, name } from "../ui/words.js";
import { formatOf } from "./format.js";

/** @param {Contest} contest */
export function statusTag(contest) {
  const { status } = contest;
  const { duels } = formatOf(contest);
  const text = status === "running" && duels?.round ? `Round ${duels.round} of ${duels.rounds}` : label(status);
  return h("span", status === "finished" ? "tag" : "tag effect", text);
}

/** @param {EntrantName} entrant */
export function entrantName(entrant) {
  return name(entrant.name ?? "Removed entrant");
}
