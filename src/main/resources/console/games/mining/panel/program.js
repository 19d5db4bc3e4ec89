/** @import {Block} from "botyard-api" */
import { randomId } from "../../../api/client.js";
import { label } from "../../../ui/words.js";

/**
 * @typedef {{op: string, id: string, times?: number, body?: Piece[]}} Piece a block in the panel
 * @typedef {{list: Piece[], index: number}} Place a gap in the program or in a loop's body
 */

/**
 * @param {Block} block
 * @returns {Piece} with an id, by which the server's events and warnings name it
 */
export function pieceOf({ op, times = 1, body = [] }) {
  const id = randomId(3);
  return op === "loop" ? { op, id, times, body: body.map(pieceOf) } : { op, id };
}

/**
 * A program in words. Two programs are the same if these are.
 * @param {Block[]} blocks
 * @returns {string}
 */
export function spell(blocks) {
  return blocks
    .map(({ op, times = 1, body = [] }) => (op === "loop" ? `Loop ${times}× (${spell(body)})` : label(op)))
    .join(", ");
}

/** The blocks in the coding panel. */
export class Program {
  /** @param {Block[]} blocks */
  constructor(blocks) {
    this.blocks = blocks.map(pieceOf);
  }

  /** Every block in reading order. */
  get pieces() {
    return this.blocks.flatMap((piece) => [piece, ...(piece.body ?? [])]);
  }

  /**
   * Every gap that a block fits in, in reading order. The contract lets a loop's body hold only actions.
   * @param {Piece} piece
   * @returns {Place[]}
   */
  placesFor(piece) {
    const gaps = (/** @type {Piece[]} */ list) =>
      Array.from({ length: list.length + 1 }, (_, index) => ({ list, index }));
    return gaps(this.blocks).flatMap((gap) => {
      const body = this.blocks[gap.index]?.body;
      return body && !piece.body ? [gap, ...gaps(body)] : [gap];
    });
  }

  /**
   * Puts a new block, or one that is already here, in a gap.
   * @param {Piece} piece
   * @param {Place} place
   */
  put(piece, { list, index }) {
    const from = this.remove(piece);
    list.splice(from?.list === list && from.index < index ? index - 1 : index, 0, piece);
  }

  /**
   * @param {Piece} piece
   * @returns {Place | undefined} the gap that it leaves
   */
  remove(piece) {
    const list = [this.blocks, ...this.blocks.map(({ body }) => body)].find((list) => list?.includes(piece));
    if (!list) return undefined;
    const index = list.indexOf(piece);
    list.splice(index, 1);
    return { list, index };
  }

  /**
   * Moves a block to the gap before or after its own, into and out of loops.
   * @param {Piece} piece
   * @param {number} step -1 or 1
   */
  shift(piece, step) {
    const from = /** @type {Place} */ (this.remove(piece));
    const places = this.placesFor(piece);
    const own = places.findIndex(({ list, index }) => list === from.list && index === from.index);
    this.put(piece, places[own + step] ?? from);
  }
}
