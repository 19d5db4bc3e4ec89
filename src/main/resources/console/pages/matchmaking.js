/** @import {Snapshot, Ticket} from "botyard-api" */
/** @import {Visit} from "../shell/router.js" */
import { post, send } from "../api/client.js";
import { pause } from "../api/pause.js";
import { isCancellation, refusedWith } from "../api/problem.js";
import { offeredGames } from "../shell/game-modules.js";
import { linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { explain, loading, notice, report, toast } from "../ui/feedback.js";

/**
 * Waits for a rated duel in the game of `?type=`, or else the first that has duels. Leaving the page withdraws the ticket.
 * @param {Visit} visit
 */
export function matchmakingPage({ query, signal }) {
  const state = h("div", {}, loading("Looking for a player near your rating…"));
  signal.addEventListener("abort", withdraw);
  findGame(query.get("type"), signal).then(
    (id) => {
      signal.removeEventListener("abort", withdraw);
      // Going back must not queue the player again.
      location.replace(id ? `#/games/${id}` : "#/");
    },
    (error) => isCancellation(error) || fill(state, notice("error", explain(error))),
  );
  const hint =
    "The duel starts as soon as someone else is looking too. It counts for the leaderboard, so stay to the end.";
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
 * @returns {Promise<string | undefined>} nothing if the ticket was withdrawn elsewhere
 */
async function findGame(chosen, signal) {
  const type = chosen ?? (await offeredGames()).find(({ module }) => module.duels)?.type.type;
  for (;;) {
    /** @type {Snapshot | Ticket} */
    const answer = await post("/matchmaking", { type }, { signal, query: { wait: 20 }, attempts: Infinity });
    if ("id" in answer) return answer.id;
    if (answer.status === "withdrawn") return undefined;
    await pause(250, signal);
  }
}

function withdraw() {
  send("DELETE", "/matchmaking").catch((error) =>
    refusedWith(error, "already_paired")
      ? toast("Too late: your rated duel has begun. It is under “Your games”.", "error")
      : report(error),
  );
}
