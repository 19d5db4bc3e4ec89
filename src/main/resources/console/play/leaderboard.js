/** @import {Player} from "botyard-api" */
/** @import {Column} from "../ui/table.js" */
import { session } from "../api/session.js";
import { playerLink } from "../players/profile-link.js";
import { moduleOf } from "../shell/game-modules.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { listing } from "../ui/listing.js";
import { table } from "../ui/table.js";
import { figure } from "../ui/words.js";
import { ratedDuelPath } from "./new-game.js";
import { occupant } from "./words.js";

/**
 * @typedef {{rank: number, player?: Player, bot?: string, score: number} & Record<string, any>} Standing with its game's own members
 * @typedef {{about: string, empty: string, action: (type: string) => Element, score: Column<Standing>, detail: Column<Standing>}} Leaderboard
 */

/** @type {Leaderboard} The leaderboard of any game with rated duels. */
export const RATINGS = {
  about: "Ratings from rated duels. A new player’s rating is provisional.",
  empty: "Nobody is rated yet. Play a rated duel to be the first.",
  action: (type) => linkButton("Play a rated duel", { icon: "trophy" }, `#${ratedDuelPath(type)}`),
  score: { title: "Rating", kind: "number", cell: ({ score }) => figure(score) },
  detail: { title: "Won–tied–lost", kind: "number", cell: ({ wins, draws, losses }) => `${wins}–${draws}–${losses}` },
};

/** @type {Leaderboard} The ranking of duel scripts, among which the house bots stand. */
export const ARENA = {
  about: "Ratings from duels between the entered scripts and the house bots, on secret seeds.",
  empty: "The house bots are still playing their first games.",
  action: (type) => linkButton("Enter a duel script", { icon: "code" }, `#${moduleOf(type)?.scripts?.editorPath}`),
  score: RATINGS.score,
  detail: {
    title: "95% interval",
    kind: "number",
    cell: ({ interval }) => `${figure(interval.low)} to ${figure(interval.high)}`,
  },
};

/**
 * @param {string} id of the leaderboard, which is usually its game's type
 * @param {Leaderboard} board
 * @param {{signal: AbortSignal, size: number, brief?: boolean, everySeconds?: number}} options
 */
export function leaderboardTable(id, board, options) {
  const draw = (/** @type {Standing[]} */ rows) => standingsTable("Leaderboard", board, rows, options.brief);
  return listing(`/leaderboards/${id}`, { ...options, whenEmpty: board.empty }, draw);
}

/**
 * @param {string} caption
 * @param {Leaderboard} board
 * @param {Standing[]} rows
 * @param {boolean} [brief]
 */
export function standingsTable(caption, board, rows, brief) {
  const isOwn = (/** @type {Standing} */ { player }) => player !== undefined && player.id === session.player?.id;
  /** @type {Column<Standing>[]} */
  const columns = [
    { title: "Rank", kind: "rank", cell: ({ rank }) => rank },
    {
      title: "Player",
      cell: (row) => [
        row.player ? playerLink(row.player) : occupant(row),
        isOwn(row) && h("small", {}, " you"),
        row.provisional && h("small", {}, " provisional"),
      ],
    },
    board.score,
    ...(brief ? [] : [{ ...board.detail, kind: `${board.detail.kind} detail` }]),
  ];
  return table(caption, columns, rows, isOwn);
}
