/** @import {NextDuel} from "botyard-api" */
import { get } from "../api/client.js";
import { REFRESH_SECONDS } from "../api/live-contest.js";
import { pause } from "../api/pause.js";
import { linkButton } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { report } from "../ui/feedback.js";

/**
 * @param {string} contestId
 * @param {string | undefined} gameId
 */
export function duelPath(contestId, gameId) {
  return `/games/${gameId}?contest=${contestId}`;
}

/**
 * Tells what an entrant has to do, again and again, until no duel is left.
 * @param {string} contestId
 * @param {AbortSignal} signal
 * @param {(duel: NextDuel) => void} onNews
 */
export async function followDuels(contestId, signal, onNews) {
  const path = `/contests/${encodeURIComponent(contestId)}/duel`;
  for (let wait = 0; ;) {
    /** @type {NextDuel} */
    const duel = await get(path, { signal, query: { wait }, attempts: Infinity });
    onNews(duel);
    if (duel.status === "done") return;
    wait = duel.status === "waiting" ? 20 : 0;
    await pause(wait ? 250 : 1000 * REFRESH_SECONDS, signal);
  }
}

/**
 * The ways on from a contest's finished duel. The next one's clock runs while its player looks at this result.
 * @param {string} contestId
 * @param {{id: string, yourSeats: number[]}} game
 * @param {AbortSignal} signal
 */
export function afterDuel(contestId, game, signal) {
  const element = h("div", "row");
  const draw = (/** @type {string | undefined} */ next) =>
    refill(element, next, () => [
      next &&
        linkButton("Your next duel has begun", { icon: "play", kind: "primary" }, `#${duelPath(contestId, next)}`),
      linkButton("Back to the contest", { kind: next ? "" : "primary" }, `#/contests/${contestId}`),
    ]);
  draw(undefined);
  if (game.yourSeats.length) {
    followDuels(contestId, signal, ({ gameId }) => draw(gameId === game.id ? undefined : gameId)).catch(report);
  }
  return element;
}
