/** @import {Leaderboard, Standing} from "../play/leaderboard.js" */
/** @import {Visit} from "../shell/router.js" */
import { get } from "../api/client.js";
import { refusedWith } from "../api/problem.js";
import { session } from "../api/session.js";
import { leaderboardTable, standingsTable } from "../play/leaderboard.js";
import { offeredGames } from "../shell/game-modules.js";
import { button, card } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { explain } from "../ui/feedback.js";

/** @param {Visit} visit */
export async function leaderboardsPage({ signal }) {
  /** @type {(title: string, id: string, type: string, board: Leaderboard) => HTMLElement} */
  const boardCard = (title, id, type, board) => {
    const list = leaderboardTable(id, board, { signal, size: 25, everySeconds: 20 });
    const place = h("div", { class: "scrolls", role: "status" });
    const find = button("Find my place", { kind: "quiet" }, () => findPlace(id, board, list, place));
    return card(
      title,
      h("p", "hint", board.about),
      h("div", "row", board.action(type), session.player && find),
      place,
      list,
    );
  };
  const cards = (await offeredGames()).flatMap(({ type: { type, name }, module: { leaderboard, arena } }) => [
    leaderboard && boardCard(name, type, type, leaderboard),
    arena && boardCard("Arena", "arena", type, arena),
  ]);
  return h("div", "stack", h("header", "title-bar", h("h1", {}, "Leaderboards")), h("div", "columns", cards));
}

/**
 * Goes to the user's row, or shows it above the list if the list does not reach it.
 * @param {string} id of the leaderboard
 * @param {Leaderboard} board
 * @param {ReturnType<typeof leaderboardTable>} list
 * @param {HTMLElement} place
 */
async function findPlace(id, board, list, place) {
  try {
    /** @type {[Standing, void]} */
    const [own] = await Promise.all([get(`/leaderboards/${id}/me`), list.refresh()]);
    const listed = list.querySelector("tr.own");
    fill(place, !listed && standingsTable("Your place", board, [own]));
    (listed ?? place).scrollIntoView({ block: "center" });
    listed?.querySelector("a")?.focus({ preventScroll: true });
  } catch (error) {
    if (!refusedWith(error, "not_listed")) throw error;
    fill(place, h("p", "hint", explain(error)));
  }
}
