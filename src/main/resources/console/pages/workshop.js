/** @import {Visit} from "../shell/router.js" */
import { gameType } from "../api/catalogue.js";
import { leaderboardEntry } from "../competition/leaderboard-entry.js";
import { Workshop } from "../escape/workshop.js";
import { h } from "../ui/dom.js";

/** @param {Visit} visit */
export async function workshopPage({ signal }) {
  const type = await gameType("escape");
  const workshop = await Workshop.open(type, undefined, signal);
  const { action, status } = leaderboardEntry(workshop.script, signal);
  const header = h("header", "title-bar", h("h1", {}, `${type.name} workshop`), h("div", "row", action));
  return h("div", "stack", header, status, workshop.element);
}
