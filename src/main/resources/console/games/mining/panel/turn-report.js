/** @import {LiveGame} from "../../../api/live-game.js" */
/** @import {Sitting} from "./sitting.js" */
import { counted } from "../../../ui/words.js";
import { spell } from "./program.js";

/**
 * What a player must know about a turn that did not simply play their submission. It is taken from the game's history,
 * since only the server knows what ran.
 * @param {LiveGame} live
 * @param {number} seat
 * @param {Sitting} [sitting] what the player had in that turn; without it, the last turn is meant
 * @returns {string} empty if all went as it should
 */
export function turnReport({ snapshot: game, turns, inContest }, seat, sitting) {
  const turn = sitting ? turns.find(({ turn }) => turn === sitting.game.turn) : turns.at(-1);
  const play = turn?.seats[seat];
  if (!turn || !play) return "";
  const ran = spell(play.program?.blocks ?? []);
  const whatRan = play.script !== undefined ? "Your script played." : ran ? `What ran: ${ran}.` : "Nothing ran.";
  const wanted = sitting && !sitting.text ? sitting.program.blocks : undefined;
  const later = turns.slice(turns.indexOf(turn) + 1).filter(({ seats }) => seats[seat].origin !== "submitted").length;
  const missed = later ? ` You missed ${counted(later, "more turn")}.` : "";

  if (play.origin === "submitted") {
    const another = wanted?.length && spell(wanted) !== ran;
    return `${another ? `Turn ${turn.turn} was submitted on another device. ${whatRan}` : ""}${missed}`.trim();
  }
  const timed = game.mining?.rules.turnSeconds;
  const opening = sitting?.tried
    ? `Your Submit did not arrive in time for turn ${turn.turn}.`
    : timed
      ? `Time ran out in turn ${turn.turn}.`
      : `Turn ${turn.turn} was closed before you submitted.`;
  const atRisk = (game.rated || inContest) && game.status === "active" && turns.at(-1)?.seats[seat].origin === "none";
  const warning = atRisk ? " Miss the next one too, and you lose." : "";
  const lost = wanted ? whatWasLost(wanted, sitting?.fitting, ran) : "";
  return `${opening}${warning}${lost} ${whatRan}${missed}`;
}

/**
 * @param {Sitting["program"]["blocks"]} wanted
 * @param {number | undefined} fitting
 * @param {string} ran
 */
function whatWasLost(wanted, fitting, ran) {
  if (!wanted.length || spell(wanted) === ran) return "";
  return spell(wanted.slice(0, fitting)) === ran
    ? ` Dropped, as over the budget: ${spell(wanted.slice(fitting))}.`
    : " Your last changes were not saved in time.";
}
