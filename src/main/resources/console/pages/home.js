/** @import {HomeCard, StartButton} from "../shell/game-modules.js" */
/** @import {Visit} from "../shell/router.js" */
import { session } from "../api/session.js";
import { gameList } from "../play/game-list.js";
import { leaderboardTable } from "../play/leaderboard.js";
import { registration } from "../players/sign-in.js";
import { offeredGames } from "../shell/game-modules.js";
import { button, card, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { name } from "../ui/words.js";

/** @param {Visit} visit */
export async function homePage({ signal }) {
  const games = await offeredGames();
  const { player } = session;
  const newcomer = player ? undefined : registration();
  const nameForm = h("form", "newcomer", newcomer?.fields, h("button", { hidden: true }));

  /** @type {StartButton} A newcomer's first click also registers the name that they have typed. */
  const start = (text, look, action) =>
    button(text, look, async () => {
      if (newcomer && !session.player) {
        if (!nameForm.reportValidity()) return;
        await newcomer.register();
        nameForm.hidden = true;
      }
      await action();
    });
  const offers = games.map(({ type, module }) => offer(type.name, module.homeCard(type, start)));
  nameForm.addEventListener("submit", (event) => {
    event.preventDefault();
    offers[0]?.querySelector("button")?.click();
  });

  const headline = player ? ["Ready to play, ", name(player.name), "?"] : "Program a robot. Watch it play.";
  const teasers = games.map(({ module }) => module.teaser).join(", or ");
  const pitch = teasers && `${teasers[0].toUpperCase()}${teasers.slice(1)}.`;
  const leaders = games.map(
    ({ type: { type, name }, module: { leaderboard } }) =>
      leaderboard && card(`${name} leaders`, leaderboardTable(type, leaderboard, { signal, size: 5, brief: true })),
  );
  return h(
    "div",
    "stack roomy",
    h("header", "hero", h("div", {}, h("h1", {}, headline), h("p", {}, pitch)), newcomer && nameForm),
    h("div", "columns", offers),
    h(
      "div",
      "columns",
      player && card("Your games", gameList({ player: "me" }, "Your games will be kept here.", signal)),
      card("Lobby", gameList({ status: "waiting" }, "Nobody is waiting for an opponent.", signal)),
      card(
        "Live now",
        gameList({ status: "active" }, "No game is running.", signal),
        h("div", "row", linkButton("Watch a replay file", { icon: "upload", kind: "quiet small" }, "#/replay")),
      ),
    ),
    h("div", "columns", leaders),
  );
}

/**
 * @param {string} name
 * @param {HomeCard} card
 */
function offer(name, { poster, pitch, main, others }) {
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
