/** @import {Snapshot, Ticket} from "botyard-api" */
/** @import {Visit} from "../shell/router.js" */
import { post, send } from "../api/client.js";
import { pause } from "../api/pause.js";
import { isCancellation } from "../api/problem.js";
import { session } from "../api/session.js";
import { offeredGames } from "../shell/game-modules.js";
import { linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { explain, loading, notice, report } from "../ui/feedback.js";

/**
 * Waits for a rated duel in the game of `?type=`, or else the first that has duels. Leaving the page withdraws
 * the ticket. If the page cannot do that, as after a crash, the server pairs nobody with it.
 * @param {Visit} visit
 */
export function matchmakingPage({ query, signal }) {
  const state = h("div", {}, loading("Looking for a player near your rating…"));
  const key = session.player?.apiKey;
  const leave = () => withdraw(key);
  signal.addEventListener("abort", leave);
  addEventListener("pagehide", leave, { signal });
  findGame(query.get("type"), signal).then(
    (id) => {
      signal.removeEventListener("abort", leave);
      // Going back must not queue the player again.
      location.replace(`#/games/${id}`);
    },
    (error) => isCancellation(error) || fill(state, notice("error", explain(error))),
  );
  const hint =
    "The duel starts as soon as someone else is looking too. It counts for the leaderboard, so stay to the end. Leaving this page ends the search.";
  return h(
    "div",
    "card stack narrow",
    h("h1", {}, "Rated duel"),
    h("p", "hint", hint),
    state,
    h("div", "row", linkButton("Stop looking", {}, "#/")),
  );
}

/**
 * @param {string | null} chosen
 * @param {AbortSignal} signal
 */
async function findGame(chosen, signal) {
  const type = chosen ?? (await offeredGames()).find(({ module }) => module.duels)?.type.type;
  for (;;) {
    const asked = performance.now();
    const options = { signal, query: { wait: 1 }, attempts: Infinity, repeatable: true };
    /** @type {Snapshot | Ticket} */
    const answer = await post("/matchmaking", { type, whilePresent: true }, options);
    if ("id" in answer) return answer.id;
    // Only after an early answer, since a hidden tab's timers may sleep for a minute.
    if (performance.now() - asked < 500) await pause(500, signal);
  }
}

/** @param {string | undefined} key of the player who was looking, who may just have signed out */
function withdraw(key) {
  send("DELETE", "/matchmaking", { key, keepalive: true }).catch(report);
}
