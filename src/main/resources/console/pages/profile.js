/** @import {Visit} from "../shell/router.js" */
import { gameList } from "../play/game-list.js";
import { fetchProfile, recordOf } from "../players/record.js";
import { card } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { name } from "../ui/words.js";

/**
 * What anyone may know of a player.
 * @param {Visit} visit
 */
export async function profilePage({ id, signal }) {
  const profile = await fetchProfile(id, signal);
  return h(
    "div",
    "stack narrow",
    h("h1", {}, name(profile.name)),
    card("Ratings and results", recordOf(profile)),
    card("Games", gameList({ player: profile.id }, "No public games.", signal)),
  );
}
