/** @import {Standing} from "../play/leaderboard.js" */
/** @import {Visit} from "../shell/router.js" */
import { get } from "../api/client.js";
import { refusedWith } from "../api/problem.js";
import { session } from "../api/session.js";
import { leaderboardTable } from "../play/leaderboard.js";
import { offeredGames } from "../shell/game-modules.js";
import { button, card } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { figure } from "../ui/words.js";

/** @param {Visit} visit */
export async function leaderboardsPage({ signal }) {
  const cards = (await offeredGames()).map(
    ({ type: { type, name }, module: { leaderboard } }) =>
      leaderboard &&
      card(
        name,
        h("p", "hint", leaderboard.about),
        h("div", "row", leaderboard.action(type), session.player && ownPlace(type)),
        leaderboardTable(type, leaderboard, { signal, size: 25, everySeconds: 20 }),
      ),
  );
  return h("div", "stack", h("header", "title-bar", h("h1", {}, "Leaderboards")), h("div", "columns", cards));
}

/** @param {string} type */
function ownPlace(type) {
  const answer = h("span", { class: "hint", role: "status" });
  const find = button("Find my place", { kind: "quiet" }, async () => {
    try {
      /** @type {Standing} */
      const { rank, score } = await get(`/leaderboards/${type}/me`);
      answer.textContent = `Rank ${figure(rank)}, with ${figure(score, 1)}.`;
    } catch (error) {
      if (!refusedWith(error, "not_listed")) throw error;
      answer.textContent = "You are not listed yet.";
    }
  });
  return [find, answer];
}
