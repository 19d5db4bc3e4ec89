/** @import {Contest, ContestPage, NextDuel, Snapshot} from "botyard-api" */
import { get } from "../api/client.js";
import { REFRESH_SECONDS } from "../api/live-contest.js";
import { pause } from "../api/pause.js";
import { refusedWith } from "../api/problem.js";
import { session } from "../api/session.js";
import { linkButton } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { report, toast } from "../ui/feedback.js";
import { formatOf } from "./format.js";
import { DELETED } from "./words.js";

/** How long a result stays on the screen once the next duel has begun. */
const RESULT_SECONDS = 3;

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
 * The contest in which this game is the user's present duel, for one who came to it by another way.
 * @param {Snapshot} game
 * @param {AbortSignal} signal
 */
export async function contestOf({ id, status, rated, visibility, yourSeats }, signal) {
  if (status !== "active" || rated || visibility !== "unlisted" || yourSeats.length !== 1) return null;
  /** @type {ContestPage} */
  const { items } = await get("/contests", { signal });
  for (const contest of items.filter((each) => each.entrant && each.status === "running")) {
    /** @type {NextDuel} */
    const duel = await get(`/contests/${contest.id}/duel`, { signal });
    if (duel.gameId === id) return contest.id;
  }
  return null;
}

/**
 * The ways on from a contest's duel. An entrant who played or watches it is taken to their next, whose clock does not wait.
 * @param {string} contestId
 * @param {{id: string, yourSeats: number[]}} game
 * @param {AbortSignal} signal
 */
export function afterDuel(contestId, game, signal) {
  const next = h("div", "row");
  const element = h("div", "row", next, linkButton("Back to the contest", {}, `#/contests/${contestId}`));
  /** @param {NextDuel} duel */
  const show = ({ status, gameId }) => {
    const path = gameId && gameId !== game.id ? `#${duelPath(contestId, gameId)}` : undefined;
    refill(next, [status, path], () => {
      if (!path) return status === "waiting" && h("span", "hint", "Your next duel opens by itself.");
      open(path, signal).catch(report);
      return linkButton("Your next duel has begun", { icon: "play", kind: "primary" }, path);
    });
  };
  /** @param {unknown} error */
  const stopped = (error) => {
    if (!refusedWith(error, 403, 404)) report(error);
    else fill(next, h("b", {}, error.status === 404 ? DELETED : "The organiser has taken you out of this contest."));
  };
  const follow = async () => {
    if (game.yourSeats.length || (await isDuellist(contestId, signal))) await followDuels(contestId, signal, show);
  };
  follow().catch(stopped);
  return element;
}

/**
 * @param {string} contestId
 * @param {AbortSignal} signal
 */
async function isDuellist(contestId, signal) {
  if (!session.player) return false;
  /** @type {Contest} */
  const contest = await get(`/contests/${encodeURIComponent(contestId)}`, { signal, attempts: Infinity });
  return Boolean(contest.entrant && formatOf(contest).duels);
}

/**
 * It takes the result's place in the browser's history, or Back would only lead here again.
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function open(path, signal) {
  toast("Your next duel opens in a moment.");
  await pause(1000 * RESULT_SECONDS, signal);
  location.replace(path);
}
