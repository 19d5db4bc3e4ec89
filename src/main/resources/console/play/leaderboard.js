/** @import {Player} from "botyard-api" */
/** @import {Column} from "../ui/table.js" */
import { session } from "../api/session.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { listing } from "../ui/listing.js";
import { table } from "../ui/table.js";
import { figure, name } from "../ui/words.js";
import { ratedDuelPath } from "./new-game.js";

/**
 * @typedef {{rank: number, player: Player, score: number} & Record<string, any>} Standing with its game's own members
 * @typedef {{about: string, empty: string, action: (type: string) => Element, score: Column<Standing>, detail: Column<Standing>}} Leaderboard
 */

/** @type {Leaderboard} The leaderboard of any game with rated duels. */
export const RATINGS = {
  about: "Ratings from rated duels. A new player’s rating is provisional.",
  empty: "Nobody is rated yet. Play a rated duel to be the first.",
  action: (type) => linkButton("Play a rated duel", { icon: "trophy" }, `#${ratedDuelPath(type)}`),
  score: { title: "Rating", kind: "number", cell: ({ score }) => figure(score) },
  detail: { title: "Won–drawn–lost", kind: "number", cell: ({ wins, draws, losses }) => `${wins}–${draws}–${losses}` },
};

/**
 * @param {string} type
 * @param {Leaderboard} board
 * @param {{signal: AbortSignal, size: number, brief?: boolean, everySeconds?: number}} options
 */
export function leaderboardTable(type, board, options) {
  const isOwn = (/** @type {Standing} */ { player }) => player.id === session.player?.id;
  /** @type {Column<Standing>[]} */
  const columns = [
    { title: "Rank", kind: "rank", cell: ({ rank }) => rank },
    {
      title: "Player",
      cell: (row) => [
        name(row.player.name),
        isOwn(row) && h("small", {}, " you"),
        row.provisional && h("small", {}, " provisional"),
      ],
    },
    board.score,
    ...(options.brief ? [] : [board.detail]),
  ];
  const draw = (/** @type {Standing[]} */ rows) => table("Leaderboard", columns, rows, isOwn);
  return listing(`/leaderboards/${type}`, { ...options, whenEmpty: board.empty }, draw);
}
