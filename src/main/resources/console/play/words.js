/** @import {Player, Result} from "botyard-api" */
/** @import {Child} from "../ui/dom.js" */
import { session } from "../api/session.js";
import { moduleOf } from "../shell/game-modules.js";
import { counted, label, name, prose } from "../ui/words.js";

/**
 * What a snapshot, a summary and a replay file have in common.
 * @typedef {{seat: number, score: number, player?: Partial<Player>, reservedFor?: Player, bot?: string, submitted?: boolean}} SeatFacts
 * @typedef {{type: string, seats: SeatFacts[], status?: string, yourSeats?: number[], result?: Result}} GameFacts
 */

/** @type {Record<string, string>} */
const ENDINGS = {
  turn_limit: "Reached the last turn",
  script_error: "Stopped by a script error",
  resigned: "Resigned",
  forfeited: "Missed too many turns in a row",
};

export const TIE = "A tie: both lose";

/** @type {(type: string, reason: string) => string} */
export const ending = (type, reason) => moduleOf(type)?.endings?.[reason] ?? ENDINGS[reason] ?? label(reason);

/** @param {Partial<SeatFacts> | undefined} seat */
export function occupant(seat) {
  if (seat?.bot) return name(`${label(seat.bot)} bot`);
  if (seat?.reservedFor) return name(`${seat.reservedFor.name} (invited)`);
  return name(seat?.player ? seat.player.name : "Open seat");
}

/**
 * The person whom the user plays against, if there is one.
 * @param {{seats: {seat: number, player?: Player}[], yourSeats: number[]}} game
 */
export function opponentOf({ seats, yourSeats }) {
  return yourSeats.length ? seats.find(({ seat }) => !yourSeats.includes(seat))?.player : undefined;
}

/** @param {GameFacts} game */
export function isYourTurn({ status, seats, yourSeats = [] }) {
  return status === "active" && yourSeats.some((seat) => !seats[seat].submitted);
}

/** @type {(game: GameFacts, result: Result) => boolean} Whether it began, and was not called off. */
export const wasPlayed = ({ seats }, { reason }) =>
  reason !== "cancelled" && seats.every(({ player, bot }) => player || bot);

/**
 * The seats with the user's own first, or else with this one first.
 * @param {GameFacts} game
 * @param {number} [otherwise]
 */
export function ownFirst({ seats, yourSeats = [] }, otherwise = 0) {
  const first = yourSeats.length === 1 ? yourSeats[0] : otherwise;
  return [...seats.slice(first), ...seats.slice(0, first)];
}

/**
 * How a game ended, told to the user.
 * @param {GameFacts} game
 * @param {Result} result
 * @returns {{headline: Child, rest: Child}}
 */
export function verdict(game, result) {
  const { type, seats, yourSeats = [] } = game;
  const { reason, winner } = result;
  if (reason === "declined") {
    const invited = seats.find(({ player, reservedFor }) => !player && reservedFor)?.reservedFor;
    const who = invited && invited.id === session.player?.id ? "You" : name(invited?.name);
    return { headline: [who, " declined the invitation."], rest: "The game never began." };
  }
  if (reason === "cancelled") return { headline: "The game was cancelled.", rest: "It counts for nobody." };
  if (reason === "abandoned") return { headline: "The game was abandoned.", rest: "Nobody played for too long." };
  const end = ending(type, reason);
  if (seats.length === 1) return { headline: `${end}.`, rest: `${counted(seats[0].score, "point")}.` };

  const order = ownFirst(game, winner);
  const score = `, at ${order.map(({ score }) => score).join(" to ")}.`;
  const missed = " missed too many turns in a row";
  if (winner === undefined) {
    const forfeited = reason === "forfeited";
    return forfeited
      ? { headline: "Nobody won.", rest: `Both${missed}${score}` }
      : { headline: `${TIE}.`, rest: end + score };
  }
  const own = yourSeats.length === 1 ? order[0] : undefined;
  const loser = seats.find((seat) => seat !== seats[winner]);
  const deed = { resigned: " resigned", forfeited: missed }[reason];
  return {
    headline: own === seats[winner] ? "You won!" : [own && "You lost. ", occupant(seats[winner]), " won."],
    rest: deed ? [own === loser ? "You" : occupant(loser), deed, score] : end + score,
  };
}

/** @type {(error: {line?: number, count: number, detail: string}) => Child} An error that a script met in a series of games. */
export const scriptError = ({ line, count, detail }) => [`Line ${line}, in ${counted(count, "game")}: `, prose(detail)];
