/** @import {RatingChanges, Result} from "botyard-api" */
/** @import {Child} from "../ui/dom.js" */
/** @import {LiveGame} from "../api/live-game.js" */
/** @import {GameFacts} from "./words.js" */
import { gameMember } from "../api/catalogue.js";
import { get, post, send } from "../api/client.js";
import { session } from "../api/session.js";
import { ensurePlayer } from "../players/sign-in.js";
import { linkTo } from "../shell/router.js";
import { button, copyButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { notice, report } from "../ui/feedback.js";
import { saveFile } from "../ui/files.js";
import { figure, name, prose } from "../ui/words.js";
import { ME, startGame } from "./new-game.js";
import { occupant, verdict } from "./words.js";

/**
 * What a game that has not begun needs: an invitation to pass on, or a seat to take.
 * @param {LiveGame} live
 */
export function waitingBanner(live) {
  const { seats, yourSeats } = live.snapshot;
  const free = seats.some(
    ({ player, bot, reservedFor }) => !player && !bot && (!reservedFor || reservedFor.id === session.player?.id),
  );
  if (!yourSeats.length && free) {
    const join = button("Join this game", { kind: "primary" }, async () => {
      await ensurePlayer();
      await live.accept(await post(`${live.path}/join`));
    });
    const host = seats.find(({ player, bot }) => player || bot);
    return notice(
      "flag",
      h(
        "div",
        "row spread",
        h("p", {}, host ? [h("b", {}, occupant(host)), " is waiting for an opponent."] : "This game needs players."),
        join,
      ),
    );
  }
  const link = linkTo(live.path);
  /** @type {HTMLInputElement} */
  const address = h("input", {
    readonly: true,
    value: link,
    "aria-label": "Invitation link",
    onfocus: () => address.select(),
  });
  const words = h(
    "p",
    {},
    h("b", {}, "Waiting for an opponent."),
    " Send a friend this link. The game starts when they join.",
  );
  return notice(
    "clock",
    h("div", "stack", words, h("div", "row grows", address, copyButton("Copy invitation", { kind: "primary" }, link))),
  );
}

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
  return notice(
    result.winner === undefined ? "flag" : "trophy",
    h("div", "row spread", words, h("div", "row", actions)),
  );
}

/**
 * A stored game's result, with what can be done next.
 * @param {LiveGame} live
 * @param {Result} result
 * @param {HTMLElement | false} [onward] in place of playing again
 */
export function finishedBanner({ snapshot: game, path }, result, onward) {
  const save = button("Save replay", { icon: "download" }, async () =>
    saveFile(`botyard-${game.type}-${game.id.slice(0, 8)}.json`, await send("GET", `${path}/replay`)),
  );
  const alone = game.yourSeats.length > 0 && game.seats.every(({ seat, bot }) => bot || game.yourSeats.includes(seat));
  const seats = game.seats.map(({ bot }) => (bot ? { bot } : ME));
  const { rules } = gameMember(game);
  const again =
    alone &&
    button("Play again", { kind: "primary" }, () =>
      startGame(game.type, seats, { rules, visibility: game.visibility }),
    );
  const ratings = h("span", "line");
  if (game.rated) showRatings(path, ratings).catch(report);
  return resultBanner(game, result, ratings, [onward || again, save]);
}

/**
 * @param {string} path
 * @param {HTMLElement} element
 */
async function showRatings(path, element) {
  /** @type {RatingChanges} */
  const { seats } = await get(`${path}/ratings`);
  fill(
    element,
    seats.map(({ player, after, change }) => [
      name(player.name),
      ` is now rated ${figure(after)} (${change < 0 ? "−" : "+"}${figure(Math.abs(change))}). `,
    ]),
  );
}
