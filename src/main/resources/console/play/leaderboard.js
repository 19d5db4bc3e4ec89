/** @import {EscapeStanding, MiningStanding} from "botyard-api" */
/** @import {Column} from "../ui/table.js" */
import { session } from "../api/session.js";
import { h } from "../ui/dom.js";
import { empty } from "../ui/feedback.js";
import { listing } from "../ui/listing.js";
import { table } from "../ui/table.js";
import { figure, name, span } from "../ui/words.js";

/** @typedef {Partial<MiningStanding & EscapeStanding> & Pick<MiningStanding, "rank" | "player" | "score">} Standing */

/** @type {Record<string, {empty: string, score: Column<Standing>, details: Column<Standing>[]}>} */
const BOARDS = {
  mining: {
    empty: "Nobody is rated yet. Play a rated duel to be the first.",
    score: { title: "Rating", kind: "number", cell: ({ score }) => figure(score) },
    details: [
      { title: "Won–drawn–lost", kind: "number", cell: ({ wins, draws, losses }) => `${wins}–${draws}–${losses}` },
    ],
  },
  escape: {
    empty: "No script is entered yet. Enter yours from the workshop.",
    score: { title: "Mean score", kind: "number", cell: ({ score }) => figure(score, 1) },
    details: [
      {
        title: "95% interval",
        kind: "number",
        cell: ({ interval }) => interval && span(interval),
      },
    ],
  },
};

/**
 * @param {string} type
 * @param {{signal: AbortSignal, size: number, brief?: boolean, everySeconds?: number}} options
 */
export function leaderboard(type, options) {
  const board = BOARDS[type];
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
    ...(options.brief ? [] : board.details),
  ];
  return listing(`/leaderboards/${type}`, options, (/** @type {Standing[]} */ rows) =>
    rows.length ? table("Leaderboard", columns, rows, isOwn) : empty(board.empty),
  );
}
