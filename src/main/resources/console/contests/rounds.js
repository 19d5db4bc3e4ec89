/** @import {ContestDuel, Round} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
import { TIE, ending } from "../play/words.js";
import { card } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { empty } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";
import { titled } from "../ui/rows.js";
import { unseen } from "../ui/words.js";
import { liveListing } from "./live-listing.js";
import { duelPath } from "./next-duel.js";
import { entrantName } from "./words.js";

/**
 * Every duel so far as a link, the latest round first.
 * @param {LiveContest} live
 */
export function roundsCard(live) {
  const link = (/** @type {ContestDuel} */ duel) =>
    h("li", {}, h("a", { href: `#${duelPath(live.contest.id, duel.gameId)}` }, pairing(live.contest.type, duel)));
  const section = (/** @type {Round} */ { round, duels, byes }) =>
    h(
      "div",
      "round",
      h("h3", {}, `Round ${round}`),
      h("ul", "rows", duels.map(link)),
      byes.map((entrant) => h("p", "hint", entrantName(entrant), " has a bye.")),
    );
  const draw = (/** @type {Round[]} */ rounds) =>
    rounds.length ? rounds.map(section).reverse() : empty("No round has begun.");
  return card("Duels", liveListing(live, "rounds", {}, draw));
}

/**
 * @param {string} type
 * @param {ContestDuel} duel
 */
function pairing(type, { seats, reason, winner }) {
  const names = seats.map((entrant, seat) => [
    seat > 0 && " vs ",
    entrantName(entrant),
    seat === winner && h("span", "won", icon("trophy"), unseen(" (won)")),
  ]);
  const how = reason && (reason.endsWith("_limit") ? winner === undefined && TIE : ending(type, reason));
  return [
    titled(names, [how]),
    reason ? h("span", "tag", seats.map(({ ore }) => ore).join("–")) : h("span", "tag effect", "Live"),
  ];
}
