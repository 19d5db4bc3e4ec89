/** @import {HomeCard, StartButton} from "../shell/game-modules.js" */
/** @import {Visit} from "../shell/router.js" */
import { session } from "../api/session.js";
import { gameList } from "../play/game-list.js";
import { leaderboardTable } from "../play/leaderboard.js";
import { registration } from "../players/sign-in.js";
import { offeredGames } from "../shell/game-modules.js";
import { show } from "../shell/router.js";
import { button, card, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { notice } from "../ui/feedback.js";
import { explainIn, isFilledIn } from "../ui/form-checks.js";
import { name } from "../ui/words.js";

/** @param {Visit} visit */
export async function homePage({ signal }) {
  const games = await offeredGames();
  const { player } = session;
  const newcomer = player ? undefined : nameForm(() => offers[0]?.querySelector("button")?.click());
  const headline = h("h1", {}, "Program a robot. Watch it play.");
  const greet = () => session.player && fill(headline, "Ready to play, ", name(session.player.name), "?");
  session.addEventListener("change", greet, { signal });
  greet();

  /** @type {StartButton} A newcomer's first click also registers the name that they have typed. */
  const start = (text, look, action) =>
    button(text, look, async () => {
      await newcomer?.register();
      try {
        await action();
      } finally {
        // A dialog was closed, or the game was refused: the page must now be the new player's.
        if (newcomer && location.hash.length <= "#/".length) show();
      }
    });
  const offers = games.map(({ type, module }) => offer(type.name, module.homeCard(type, start)));
  const teasers = games.map(({ module }) => module.teaser).join(", or ");
  const pitch = teasers && `${teasers[0].toUpperCase()}${teasers.slice(1)}.`;
  const leaders = games.map(
    ({ type: { type, name }, module: { leaderboard } }) =>
      leaderboard && card(`${name} leaders`, leaderboardTable(type, leaderboard, { signal, size: 5, brief: true })),
  );
  return h(
    "div",
    "stack roomy",
    h("header", "hero", h("div", {}, headline, h("p", {}, pitch)), newcomer?.element),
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
 * Asks a newcomer's name. `register` shows its failure in place, and then rejects as a cancellation.
 * @param {() => void} onEnter
 */
function nameForm(onEnter) {
  const { fields, register } = registration();
  const failure = h("div", { class: "optional", role: "alert" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onEnter();
  };
  const known = linkButton("I have a class code or a key", { icon: "key", kind: "small" }, "#/sign-in?with=code");
  const attributes = { class: "newcomer", novalidate: true, onsubmit };
  const element = h("form", attributes, fields, failure, h("button", { hidden: true }), known);
  /** @type {Promise<unknown> | undefined} Two quick clicks must not make two players. */
  let registering;
  const attempt = async () => isFilledIn(element) && register();
  const refuse = (/** @type {unknown} */ error) => {
    registering = undefined;
    fill(failure, notice("error", explainIn(element, error))).scrollIntoView({ block: "nearest" });
    throw new DOMException("The name was refused.", "AbortError");
  };
  return { element, register: () => (registering ??= attempt().then(() => (element.hidden = true), refuse)) };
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
