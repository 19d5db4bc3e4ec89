/** @import {Forecast} from "./preview.js" */
/** @import {Piece} from "./program.js" */
import { h, refill } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";

/**
 * Writes beside a block what it would do. A loop sums up what its blocks win.
 * @param {HTMLElement} note
 * @param {Piece} piece
 * @param {Map<string | undefined, Forecast>} forecasts by block id
 * @param {boolean} dropped whether it is past the budget
 */
export function writeNote(note, piece, forecasts, dropped) {
  const { failures = "", why = "", remark = "" } = forecasts.get(piece.id) ?? {};
  const points = dropped
    ? 0
    : (piece.body ?? [piece]).reduce((sum, { id }) => sum + (forecasts.get(id)?.points ?? 0), 0);
  const warning = dropped ? "Over the budget: will not run" : `${failures} ${why}`.trim();
  refill(note, [points, warning, remark], () => [
    points > 0 && h("b", "points", `+${points} `),
    warning ? h("span", "warning", icon("warning"), h("span", "words", warning)) : remark && h("span", "words", remark),
  ]);
}
