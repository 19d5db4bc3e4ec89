/** @import {Player, Result} from "botyard-api" */
import { moduleOf } from "../shell/game-modules.js";
import { counted, label, name } from "../ui/words.js";

/**
 * What a snapshot, a summary and a replay file have in common.
 * @typedef {{seat: number, score: number, player?: Partial<Player>, reservedFor?: Player, bot?: string, submitted?: boolean}} SeatFacts
 * @typedef {{type: string, seats: SeatFacts[], status?: string, yourSeats?: number[], result?: Result}} GameFacts
 */

/** @type {Record<string, string>} */
const ENDINGS = { turn_limit: "Reached the last turn", script_error: "Stopped by a script error" };

/** @type {(type: string, reason: string) => string} */
export const ending = (type, reason) => moduleOf(type)?.endings?.[reason] ?? ENDINGS[reason] ?? label(reason);

/** @param {Partial<SeatFacts> | undefined} seat */
export function occupant(seat) {
  if (seat?.bot) return name(`${label(seat.bot)} bot`);
  if (seat?.reservedFor) return name(`${seat.reservedFor.name} (invited)`);
  return name(seat?.player ? seat.player.name : "Open seat");
}

/**
 * How a game ended, as a headline and the rest.
 * @param {GameFacts} game
 * @param {Result} result
 */
export function verdict({ type, seats, yourSeats = [] }, { reason, winner }) {
  if (reason === "declined") return { headline: "The invitation was declined.", rest: "The game never began." };
  const end = ending(type, reason);
  if (seats.length === 1) return { headline: `${end}.`, rest: `${counted(seats[0].score, "point")}.` };
  const score = seats.map(({ score }) => score).join(" to ");
  if (winner === undefined) return { headline: "Nobody won.", rest: `${end}, at ${score}.` };
  const own = yourSeats.length === 1 && yourSeats[0] === winner;
  const how = reason.endsWith("_limit") ? end : `The other seat ${reason.replaceAll("_", " ")}`;
  return { headline: own ? "You won!" : [occupant(seats[winner]), " won."], rest: `${how}, at ${score}.` };
}
