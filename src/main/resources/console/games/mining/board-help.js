/** @import {GameType} from "botyard-api" */
/** @import {GameFacts} from "../../play/words.js" */
/** @import {Board} from "./board.js" */
/** @import {Frame} from "./frames.js" */
import { occupant } from "../../play/words.js";
import { h } from "../../ui/dom.js";
import { explainAt } from "../../ui/explainer.js";
import { label } from "../../ui/words.js";
import { MARKS } from "./legend.js";
import { aboutTile } from "./lessons.js";
import { whyFailed } from "./narration.js";

/**
 * Says what is on the tile that was pressed. For a keyboard, the legend and the panel's help say the same.
 * @param {GameType} type
 * @param {Board} board
 * @param {{game: GameFacts, frame: Frame}} shown
 * @param {MouseEvent} press
 */
export function explainTile(type, board, { game, frame }, press) {
  const cell = board.cellAt(press);
  const isHere = (/** @type {{x: number, y: number} | undefined} */ other) => {
    const near = other && board.nearest(other);
    return near?.x === cell.x && near.y === cell.y;
  };
  const { plan } = board;
  const planned = plan?.events ?? [];
  const seat = frame.robots.findIndex(isHere);
  const tile = type.tiles?.find(({ symbol }) => symbol === frame.board[cell.y][cell.x]);
  const failure = [...frame.events, ...planned].find(
    ({ kind, at, seat = 0 }) => kind === "failed" && isHere(at ?? frame.robots[seat]),
  );
  /** @type {(title: keyof typeof MARKS, more?: string) => HTMLElement} */
  const mark = (title, more = "") => h("p", {}, h("b", {}, `${title}:`), ` ${MARKS[title]} ${more}`);
  const content = [
    failure && mark("Cross", whyFailed(type, failure)),
    isHere(plan?.to) ? mark("Pale robot") : planned.some(({ to }) => isHere(to)) && mark("Dotted path"),
    planned.some(({ kind, at }) => (kind === "mined" || kind === "placed") && isHere(at)) && mark("Dashed frame"),
    seat >= 0
      ? h(
          "p",
          {},
          h("b", {}, occupant(game.seats[seat]), ":"),
          ` This robot faces ${frame.robots[seat].facing}, where its drill points.`,
        )
      : tile && h("p", {}, h("b", {}, label(tile.name), ":"), ` ${aboutTile(tile)}`),
  ];
  explainAt(board.element, content, { subject: `${cell.x},${cell.y}`, around: () => board.boxOf(cell) });
}
