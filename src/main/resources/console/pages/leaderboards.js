/** @import {GameType, MiningStanding} from "botyard-api" */
/** @import {Visit} from "../shell/router.js" */
import { gameType } from "../api/catalogue.js";
import { get } from "../api/client.js";
import { refusedWith } from "../api/problem.js";
import { session } from "../api/session.js";
import { leaderboard } from "../play/leaderboard.js";
import { button, card, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { figure } from "../ui/words.js";

/** @param {Visit} visit */
export async function leaderboardsPage({ signal }) {
  /** @type {(type: GameType, about: string, action: HTMLElement) => HTMLElement} */
  const board = ({ type, name }, about, action) =>
    card(
      name,
      h("p", "hint", about),
      h("div", "row", action, session.player && ownPlace(type)),
      leaderboard(type, { signal, size: 25, everySeconds: 20 }),
    );
  const mining = board(
    await gameType("mining"),
    "Ratings from rated duels. A new player’s rating is provisional.",
    linkButton("Play a rated duel", { icon: "trophy" }, "#/matchmaking"),
  );
  const escape = board(
    await gameType("escape"),
    "Each script’s mean score on the same secret seeds.",
    linkButton("Enter a script", { icon: "code" }, "#/workshop"),
  );
  return h("div", "stack", h("header", "title-bar", h("h1", {}, "Leaderboards")), h("div", "columns", mining, escape));
}

/** @param {string} type */
function ownPlace(type) {
  const answer = h("span", { class: "hint", role: "status" });
  const find = button("Find my place", { kind: "quiet" }, async () => {
    try {
      /** @type {Pick<MiningStanding, "rank" | "score">} */
      const { rank, score } = await get(`/leaderboards/${type}/me`);
      answer.textContent = `Rank ${figure(rank)}, with ${figure(score, 1)}.`;
    } catch (error) {
      if (!refusedWith(error, "not_listed")) throw error;
      answer.textContent = "You are not listed yet.";
    }
  });
  return [find, answer];
}
