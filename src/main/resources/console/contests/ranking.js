/** @import {Contest, ContestStanding} from "botyard-api" */
import { counted, figure, label } from "../ui/words.js";
import { formatOf } from "./format.js";

/**
 * @typedef {ContestStanding & {shownScore: string}} Place
 * @typedef {{places: Place[], ranked: boolean, caption: string}} Ranking until it is `ranked`, it only says who has joined
 */

/** @type {Record<string, string>} */
const BASES = {
  practice: "on the practice seeds. The final standings use other seeds.",
  final: "on the final seeds.",
};
const SO_FAR = "Mean scores on the final seeds, as they come. Those who are awaited may change the ranks.";

/**
 * What to show of some standings, and the words that explain them.
 * @param {Contest} contest
 * @param {ContestStanding[]} listed
 * @param {string} basis
 * @returns {Ranking}
 */
export function ranking(contest, listed, basis) {
  const { duels } = formatOf(contest);
  const { rows, caption } = latest(contest, listed, basis);
  const ranked = rows.some((row) => (duels ? row.wins || row.losses : row.rank || row.awaitingScore));
  const decimals = duels ? 0 : decimalsFor(rows);
  const places = rows.map((row) => {
    const score = row.score === undefined ? "–" : figure(row.score, decimals);
    return { ...row, shownScore: row.awaitingScore ? "awaited" : score };
  });
  if (!ranked) {
    const rules = duels && contest.status === "open" ? ` ${caption}` : "";
    return { places, ranked, caption: `${counted(rows.length, "entrant")}. ${whyUnranked(contest)}${rules}` };
  }
  const tied = rows.some(({ rank }, index) => rank && rank === rows[index - 1]?.rank);
  const ties = duels ? " Those who are equal in both share a rank." : " Equal scores share a rank.";
  return { places, ranked, caption: caption + (tied ? ties : "") };
}

/**
 * After the close, the final scores so far take the place of practice.
 * @param {Contest} contest
 * @param {ContestStanding[]} rows
 * @param {string} basis
 * @returns {{rows: ContestStanding[], caption: string}}
 */
function latest(contest, rows, basis) {
  const { duels, scored } = formatOf(contest);
  if (duels) {
    const points = "A win or a bye is a point, and a tied duel is a loss for both.";
    return { rows, caption: `${points} ${label(duels.scoreName)} breaks ties in points.` };
  }
  if (scored?.rated) {
    // They all become final at once, so practice stays in view until then.
    return { rows: rows.map((row) => ({ ...row, awaitingScore: false })), caption: `Ratings ${BASES[basis]}` };
  }
  const closing = rows.some(({ awaitingScore }) => awaitingScore !== undefined);
  if (!closing) return { rows, caption: `Mean scores ${BASES[basis]}` };
  const finals = rows.map(({ entrant, awaitingScore, finalScore }) => ({ entrant, awaitingScore, ...finalScore }));
  const place = (/** @type {ContestStanding} */ row) => row.rank ?? rows.length + (row.awaitingScore ? 1 : 2);
  return { rows: finals.sort((a, b) => place(a) - place(b)), caption: SO_FAR };
}

/**
 * As few as let no two ranks look like a tie.
 * @param {ContestStanding[]} rows
 */
function decimalsFor(rows) {
  const scores = [...new Set(rows.flatMap(({ score }) => score ?? []))];
  const tellsApart = (/** @type {number} */ decimals) =>
    new Set(scores.map((score) => figure(score, decimals))).size === scores.length;
  return [1, 2, 3].find(tellsApart) ?? 4;
}

/** @param {Contest} contest */
function whyUnranked(contest) {
  const over = contest.status === "finished";
  if (!formatOf(contest).duels) return over ? "Nobody entered a script." : "Nobody has a score yet.";
  if (contest.status === "open") return "The contest has not started.";
  return over || !contest.startedAt ? "The contest closed with no duel played." : "The first duels are under way.";
}
