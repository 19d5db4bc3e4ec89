/** @import {RatingChanges, Result, Snapshot} from "botyard-api" */
/** @import {Child} from "../ui/dom.js" */
/** @import {LiveGame} from "../api/live-game.js" */
/** @import {GameFacts} from "./words.js" */
import { gameMember } from "../api/catalogue.js";
import { get, send } from "../api/client.js";
import { session } from "../api/session.js";
import { playerLink } from "../players/profile-link.js";
import { button, checkbox } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { notice, report } from "../ui/feedback.js";
import { saveFile } from "../ui/files.js";
import { figure, name, prose } from "../ui/words.js";
import { ME, startGame } from "./new-game.js";
import { rematch } from "./rematch.js";
import { occupant, opponentOf, verdict, wasPlayed } from "./words.js";

/**
 * @param {GameFacts} game
 * @param {Result} result
 * @param {Child} [more]
 * @param {Child} [actions]
 */
export function resultBanner(game, result, more, actions) {
  const { headline, rest } = verdict(game, result);
  const error = result.error && h("span", "line", `Line ${result.error.line}: `, prose(result.error.detail));
  const words = h("p", {}, h("b", "headline", headline), " ", rest, error, more);
  const { yourSeats = [] } = game;
  const cheers = result.winner !== undefined && (!yourSeats.length || yourSeats.includes(result.winner));
  return notice(cheers ? "trophy" : "flag", h("div", "row spread", words, h("div", "row", actions)));
}

/**
 * Who played, and on what seed.
 * @param {GameFacts} game
 * @param {string | undefined} seed
 */
export function credits({ seats }, seed) {
  const players = seats.map((seat, index) => [
    index > 0 && " and ",
    seat.player ? playerLink(seat.player) : occupant(seat),
  ]);
  return h("small", "line", "Played by ", players, seed && [" on the seed ", h("code", {}, name(seed))], ".");
}

/**
 * A stored game's result, with what can be done next.
 * @param {LiveGame} live
 * @param {Result} result
 * @param {HTMLElement | false | undefined} onward in place of playing again
 * @param {AbortSignal} signal
 */
export function finishedBanner(live, result, onward, signal) {
  const { snapshot: game, path, turns } = live;
  if (!wasPlayed(game, result)) return resultBanner(game, result, null, onward || null);
  // Only its owner is shown a script.
  const scripted = turns.some(({ seats }) => seats.some(({ script, program }) => script ?? program?.source));
  const opponent = opponentOf(game);
  const again = opponent
    ? opponent.name && (!onward || game.rated) && rematch(live, opponent, signal)
    : !onward && playAgain(game, scripted);
  const ratings = h("span", "line");
  if (game.rated) showRatings(path, result, ratings).catch(report);
  const more = [ratings, credits(game, game.seed)];
  return resultBanner(game, result, more, [onward, again, ...saveReplay(live, scripted)]);
}

/**
 * @param {Snapshot} game one with no opponent of the user's to ask
 * @param {boolean} scripted
 */
function playAgain(game, scripted) {
  const { type, seats, yourSeats, seed, visibility } = game;
  const { rules } = gameMember(game);
  const own = yourSeats.length > 0;
  if (!own && seats.length > 1) return null;
  const occupants = seats.map(({ bot }) => (bot && own ? { bot } : ME));
  return own && !scripted
    ? button("Play again", { kind: "primary" }, () => startGame(type, occupants, { rules, visibility }))
    : button("Play this seed by hand", {}, () => startGame(type, occupants, { rules, seed, visibility: "unlisted" }));
}

/**
 * A file is made to be passed on, so it is a spectator's unless its owner asks for their script too.
 * @param {LiveGame} live
 * @param {boolean} scripted
 */
function saveReplay({ snapshot: { type, id }, path }, scripted) {
  const withScript = checkbox("With my script", false);
  const save = button("Save replay", { icon: "download" }, async () => {
    const file = await send("GET", `${path}/replay`, withScript.input.checked ? {} : { key: null });
    saveFile(`botyard-${type}-${id.slice(0, 8)}.json`, file);
  });
  return [save, scripted && withScript];
}

/**
 * @param {string} path
 * @param {Result} result
 * @param {HTMLElement} element
 */
async function showRatings(path, { reason, winner }, element) {
  /** @type {RatingChanges} */
  const { seats } = await get(`${path}/ratings`);
  const isOwn = (/** @type {RatingChanges["seats"][0]} */ { player }) => player.id === session.player?.id;
  const changes = seats
    .toSorted((one, other) => Number(isOwn(other)) - Number(isOwn(one)))
    .map((seat) => [
      ...(isOwn(seat) ? ["You are"] : [name(seat.player.name), " is"]),
      ` now rated ${figure(seat.after)} (${seat.change < 0 ? "−" : "+"}${figure(Math.abs(seat.change))}). `,
    ]);
  const tied = winner === undefined && reason.endsWith("_limit");
  fill(element, changes, tied && "For ratings, a tie counts as half a win.", !seats.length && "No rating has changed.");
}
