/** @import {GameType} from "botyard-api" */
/** @import {LiveGame} from "../api/live-game.js" */
/** @import {GameModule} from "../shell/game-modules.js" */
/** @import {Visit} from "../shell/router.js" */
import { offeredGames } from "../shell/game-modules.js";
import { button, linkButton } from "../ui/controls.js";
import { countdown } from "../ui/countdown.js";
import { ask } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { report, toast } from "../ui/feedback.js";
import { isPlain } from "../ui/keys.js";
import { label } from "../ui/words.js";

/** @typedef {{type: string, rules?: object, live?: LiveGame}} Subject the game that the page shows */

/** Enough to put a few blocks together, in milliseconds. */
const TIME_TO_WRITE = 20_000;

/** @type {Subject | undefined} */
let subject;

/**
 * Makes the rules open on this game, with its numbers.
 * @param {Subject} shown
 * @param {AbortSignal} signal
 */
export function showRulesOf(shown, signal) {
  if (signal.aborted) return;
  subject = shown;
  signal.addEventListener("abort", () => subject === shown && (subject = undefined));
}

/** It opens the rules over the page, so that a game, a search or a half-filled form stays as it is. */
export function rulesLink() {
  const link = linkButton("Rules", { kind: "quiet rules-link" }, "#/rules");
  link.addEventListener("click", (event) => {
    if (!isPlain(event) || event.shiftKey) return;
    event.preventDefault();
    openRules().catch(report);
  });
  return link;
}

/** @param {Visit} visit */
export async function rulesPage({ query }) {
  const book = await ruleBook({ type: query.get("type") ?? "" });
  return h("div", "card stack rules-page", h("h1", {}, "Rules"), book);
}

async function openRules() {
  const { live } = subject ?? {};
  const book = await ruleBook(subject ?? { type: typeOfAddress(await offeredGames()) });
  if (document.querySelector("dialog .rule-book")) return;
  const closed = new AbortController();
  const clock = live && h("div", "rules-clock", countdown(live, closed.signal));
  if (live) closeBeforeTimeRunsOut(live, closed);
  await ask("Rules", () => [clock, book], closed.signal).finally(() => closed.abort());
}

/**
 * On a game's own page, such as its workshop, the rules open on that game.
 * @param {{module: GameModule}[]} games
 */
function typeOfAddress(games) {
  const path = location.hash.slice(1).split("?")[0];
  return games.find(({ module }) => module.pages?.[path])?.module.type ?? "";
}

/**
 * Reading must not cost a turn. Whoever opens the rules with little time left is left to it for that turn.
 * @param {LiveGame} live
 * @param {AbortController} dialog
 */
function closeBeforeTimeRunsOut(live, dialog) {
  const pressingTurn = () => {
    const { yourSeats, seats, turn } = live.snapshot;
    const awaited = yourSeats.some((seat) => !seats[seat].submitted);
    return awaited && (live.millisecondsLeft ?? Infinity) <= TIME_TO_WRITE ? turn : undefined;
  };
  const openedIn = pressingTurn();
  const timer = setInterval(() => {
    if ([undefined, openedIn].includes(pressingTurn())) return;
    dialog.abort();
    toast("The rules were closed, since your turn is running out.");
  }, 250);
  dialog.signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * The rules of each game that has some to tell, one game at a time.
 * @param {Subject} first
 */
async function ruleBook(first) {
  const games = (await offeredGames()).filter(({ module }) => module.rules);
  const text = h("div", "stack rule-text");
  const tabs = games.map(({ type }, index) => button(type.name, { kind: "small" }, () => choose(index)));
  const choose = (/** @type {number} */ chosen) => {
    tabs.forEach((tab, index) => (tab.ariaPressed = String(index === chosen)));
    const { type, module } = games[chosen];
    fill(text, chapter(type, module, type.type === first.type ? first : undefined, first.live));
  };
  if (games.length)
    choose(
      Math.max(
        0,
        games.findIndex(({ type }) => type.type === first.type),
      ),
    );
  const key =
    "There is no password. This browser keeps your key, and that key is the only way back to your account, so copy it from your account page. A pupil signs in with their class code instead.";
  return h("div", "stack rule-book", h("div", "row", tabs), text, h("h3", {}, "Your account"), h("p", {}, key));
}

/**
 * @param {GameType} type
 * @param {GameModule} module
 * @param {Subject | undefined} shown
 * @param {LiveGame | undefined} live
 */
function chapter(type, module, shown, live) {
  const own = shown?.rules;
  const rules = own ?? Object.fromEntries(type.rules.map((rule) => [rule.name, rule.default]));
  const { guide } = module;
  const playing = live?.snapshot.deadline && live.snapshot.yourSeats.length > 0;
  const bots = (type.houseBotDescriptions ?? []).map(({ name, description }) =>
    h("li", {}, h("span", {}, h("b", {}, label(name), ":"), ` ${description}`)),
  );
  return [
    guide &&
      !playing &&
      h(
        "div",
        "row",
        button("Play the guide", { icon: "play", kind: "primary" }, () => guide(type)),
      ),
    own && h("p", "hint", "The numbers are those of the game that you have open."),
    module.rules?.(type, rules),
    bots.length > 0 && [h("h3", {}, "House bots"), h("ul", "legend", bots)],
  ];
}
