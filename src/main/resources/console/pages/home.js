/** @import {GameType} from "botyard-api" */
/** @import {Visit} from "../shell/router.js" */
import { gameType, gameTypes } from "../api/catalogue.js";
import { session } from "../api/session.js";
import { gameList } from "../play/game-list.js";
import { leaderboard } from "../play/leaderboard.js";
import { ME, customGame, startGame } from "../play/new-game.js";
import { escapePoster, miningPoster } from "../play/posters.js";
import { registration } from "../players/sign-in.js";
import { go } from "../shell/router.js";
import { button, card, linkButton, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { label, name } from "../ui/words.js";

/** @typedef {(text: string, look: import("../ui/controls.js").Look, action: () => unknown) => HTMLButtonElement} Starter */

/** @param {Visit} visit */
export async function homePage({ signal }) {
  const types = await gameTypes();
  const [mining, escape] = [await gameType("mining"), await gameType("escape")];
  const { player } = session;
  const newcomer = player ? undefined : registration();
  const nameForm = h("form", "newcomer", newcomer?.fields, h("button", { hidden: true }));

  /** @type {Starter} A newcomer's first click also registers the name that they have typed. */
  const starter = (text, look, action) =>
    button(text, look, async () => {
      if (newcomer && !session.player) {
        if (!nameForm.reportValidity()) return;
        await newcomer.register();
        nameForm.hidden = true;
      }
      await action();
    });
  const duel = duelCard(mining, starter);
  nameForm.addEventListener("submit", (event) => {
    event.preventDefault();
    duel.querySelector("button")?.click();
  });

  const headline = player ? ["Ready to play, ", name(player.name), "?"] : "Program a robot. Watch it play.";
  const pitch = "Snap blocks together for a duel, or write a script that survives the factory.";
  /** @type {(type: GameType) => HTMLElement} */
  const leaders = (type) => card(`${type.name} leaders`, leaderboard(type.type, { signal, size: 5, brief: true }));
  return h(
    "div",
    "stack roomy",
    h("header", "hero", h("div", {}, h("h1", {}, headline), h("p", {}, pitch)), newcomer && nameForm),
    h("div", "columns", duel, escapeCard(escape, starter)),
    h(
      "div",
      "columns",
      player && card("Your games", gameList(types, { player: "me" }, "Your games will be kept here.", signal)),
      card("Lobby", gameList(types, { status: "waiting" }, "Nobody is waiting for an opponent.", signal)),
      card(
        "Live now",
        gameList(types, { status: "active" }, "No game is running.", signal),
        h("div", "row", linkButton("Watch a replay file", { icon: "upload", kind: "quiet small" }, "#/replay")),
      ),
    ),
    h("div", "columns", leaders(mining), leaders(escape)),
  );
}

/**
 * @param {GameType} type
 * @param {Starter} starter
 */
function duelCard(type, starter) {
  const bot = select(
    type.houseBots.map((bot) => [bot, label(bot)]),
    "greedy",
    { "aria-label": "House bot" },
  );
  return offer(
    type,
    miningPoster(type),
    "Two robots, one mine. Plan your moves in secret with a few blocks, then see both programs run.",
    [
      starter("Play a house bot", { icon: "play", kind: "primary" }, () =>
        startGame(type.type, [ME, { bot: bot.value }]),
      ),
      bot,
    ],
    [
      starter("Invite a friend", { icon: "link", kind: "quiet small" }, () => startGame(type.type, [ME, {}])),
      starter("Rated duel", { icon: "trophy", kind: "quiet small" }, () => go("/matchmaking")),
      starter("Custom duel", { icon: "sliders", kind: "quiet small" }, () => customGame(type)),
    ],
  );
}

/**
 * @param {GameType} type
 * @param {Starter} starter
 */
function escapeCard(type, starter) {
  return offer(
    type,
    escapePoster(),
    "Robots are hunting you. Read your sensors, make them crash, and find the stairs, level after level.",
    [
      starter("Write a script", { icon: "code", kind: "primary" }, () => go("/workshop")),
      starter("Play by hand", { icon: "keyboard" }, () => startGame(type.type, [ME])),
    ],
    [
      starter("Watch a house bot", { icon: "eye", kind: "quiet small" }, () =>
        startGame(type.type, [{ bot: type.houseBots.at(-1) }], { visibility: "unlisted" }),
      ),
      starter("Custom floor", { icon: "sliders", kind: "quiet small" }, () => customGame(type)),
    ],
  );
}

/**
 * @param {GameType} type
 * @param {SVGElement} poster
 * @param {string} pitch
 * @param {HTMLElement[]} main
 * @param {HTMLElement[]} others
 */
function offer({ name }, poster, pitch, main, others) {
  const body = h(
    "div",
    "stack",
    h("h2", {}, name),
    h("p", "hint", pitch),
    h("div", "row", main),
    h("div", "row others", others),
  );
  return h(
    "section",
    { class: "card offer", "aria-label": name },
    h("div", { class: "poster", "aria-hidden": true }, poster),
    body,
  );
}
