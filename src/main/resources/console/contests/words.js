/** @import {Contest, EntrantName} from "botyard-api" */
import { h } from "../ui/dom.js";
import { counted, label, name } from "../ui/words.js";

/** @param {Contest} contest */
export function statusTag({ status, mining }) {
  const text = status === "running" && mining?.round ? `Round ${mining.round} of ${mining.rounds}` : label(status);
  return h("span", status === "finished" ? "tag" : "tag effect", text);
}

/** @param {EntrantName} entrant */
export function entrantName(entrant) {
  return name(entrant.name ?? "Removed entrant");
}

/** @param {NonNullable<Contest["mining"]>} mining */
export function schedule({ format, rounds }) {
  return format === "swiss" ? counted(rounds, "Swiss round") : `A round robin of ${counted(rounds, "round")}`;
}
