/** @import {Leaderboard, Standing} from "../play/leaderboard.js" */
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
  /** @type {(title: string, id: string, type: string, board: Leaderboard) => HTMLElement} */
  const boardCard = (title, id, type, board) =>
    card(
      title,
      h("p", "hint", board.about),
      h("div", "row", board.action(type), session.player && ownPlace(id)),
      leaderboardTable(id, board, { signal, size: 25, everySeconds: 20 }),
    );
  const cards = (await offeredGames()).flatMap(({ type: { type, name }, module: { leaderboard, arena } }) => [
    leaderboard && boardCard(name, type, type, leaderboard),
    arena && boardCard("Arena", "arena", type, arena),
  ]);
  return h("div", "stack", h("header", "title-bar", h("h1", {}, "Leaderboards")), h("div", "columns", cards));
}

/** @param {string} id of the leaderboard */
function ownPlace(id) {
  const answer = h("span", { class: "hint", role: "status" });
  const find = button("Find my place", { kind: "quiet" }, async () => {
    try {
      /** @type {Standing} */
      const { rank, score } = await get(`/leaderboards/${id}/me`);
      answer.textContent = `Rank ${figure(rank)}, with ${figure(score, 1)}.`;
    } catch (error) {
      if (!refusedWith(error, "not_listed")) throw error;
      answer.textContent = "You are not listed yet.";
    }
  });
  return [find, answer];
}
