/** @import {ArenaEntry, OpponentRecord, Simulation, Turn} from "botyard-api" */
/** @import {Column} from "../ui/table.js" */
/** @import {Bench} from "./bench.js" */
/** @import {Workshop} from "./workshop.js" */
import { get } from "../api/client.js";
import { session } from "../api/session.js";
import { occupant } from "../play/words.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { table } from "../ui/table.js";

/**
 * Opens the entered script's record against each opponent, and plays a sample game against the one that is picked.
 * @param {Bench} bench
 * @param {Workshop} workshop
 * @param {AbortSignal} signal
 */
export function arenaRecord({ type, ranking }, workshop, signal) {
  const path = `${ranking.path}/entry`;
  let watched = 0;
  return button("Your record", { icon: "chart", kind: "quiet" }, async () => {
    /** @type {ArenaEntry} */
    const { opponents } = await get(path, { signal });
    /** @type {OpponentRecord} */
    const { bot, player } = await ask("Your record in the arena", (pick) => recordTable(opponents, pick));
    const game = watched++;
    /** @type {Simulation} */
    const { start, turns = [], seats } = await get(`${path}/samples/${bot ?? player?.id}`, { signal, query: { game } });
    const own = game % 2;
    const you = { player: { name: session.player?.name } };
    const facts = seats.map(({ seat, score }) => ({ seat, score, ...(seat === own ? you : { bot, player }) }));
    workshop.show(
      [/** @type {Turn} */ (start), ...turns],
      { type, seats: facts, yourSeats: [own] },
      "This is a sample game of your entry in the arena.",
    );
  });
}

/**
 * @param {OpponentRecord[]} opponents
 * @param {(opponent: OpponentRecord) => void} pick
 */
function recordTable(opponents, pick) {
  /** @type {Column<OpponentRecord>[]} */
  const columns = [
    { title: "Opponent", cell: occupant },
    { title: "Won–tied–lost", kind: "number", cell: ({ wins, ties, losses }) => `${wins}–${ties}–${losses}` },
    {
      title: "Sample game",
      kind: "number",
      cell: (row) => button("Watch", { icon: "play", kind: "small" }, () => pick(row)),
    },
  ];
  return h("div", "scrolls", table("Opponents", columns, opponents));
}
