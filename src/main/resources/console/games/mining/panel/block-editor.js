/** @import {GameType, MiningRules, Term} from "botyard-api" */
/** @import {Forecast} from "./preview.js" */
/** @import {Piece, Place} from "./program.js" */
import { button, select } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { explainAt } from "../../../ui/explainer.js";
import { icon } from "../../../ui/icons.js";
import { isPlain } from "../../../ui/keys.js";
import { label, unseen } from "../../../ui/words.js";
import { aboutBlock, valueOf } from "../lessons.js";
import { followDrag } from "./dragging.js";
import { writeNote } from "./notes.js";
import { Program, pieceOf } from "./program.js";

/** A palette of blocks and the program that is built from them, by click, drag or keyboard. */
export class BlockEditor {
  #area = h("div", "program");
  #announcer = h("p", { class: "unseen", role: "status" });
  /** @type {Map<Piece | Piece[], HTMLElement>} Each block's row, and each list's slot at its end. */
  #nodes = new Map();
  /** @type {Map<string, HTMLElement>} By block id. */
  #notes = new Map();
  /** @type {Map<string, HTMLElement>} By op. */
  #palette;
  #program = new Program([]);
  /** The list that a click in the palette adds to. */
  #target = this.#program.blocks;
  #locked = false;
  #type;
  #rules;
  #onChange;

  /**
   * @param {GameType} type
   * @param {MiningRules} rules
   * @param {() => void} onChange
   */
  constructor(type, rules, onChange) {
    this.#type = type;
    this.#rules = rules;
    this.#onChange = onChange;
    this.#palette = new Map(type.blocks.map((term, index) => [term.name, this.#paletteButton(term, index)]));
    const palette = h("div", "palette", [...this.#palette.values()]);
    this.element = h(
      "div",
      { class: "block-editor", role: "group", "aria-label": "Blocks" },
      palette,
      this.#area,
      this.#announcer,
    );
  }

  /** @param {boolean} locked it is not disabled, which would drop the focus */
  set locked(locked) {
    this.#locked = locked;
    this.element.classList.toggle("locked", locked);
    for (const control of this.element.querySelectorAll("button")) control.ariaDisabled = String(locked);
    for (const menu of this.element.querySelectorAll("select")) menu.disabled = locked;
  }

  /** @param {Program} program which it edits from now on */
  show(program) {
    const hadFocus = this.#area.contains(document.activeElement);
    this.#program = program;
    this.#draw(hadFocus ? program.blocks : undefined);
  }

  /**
   * Adds a block at the chosen slot. After a loop, the next blocks go inside it.
   * @param {string} op
   */
  add(op) {
    const piece = pieceOf({ op });
    const list = piece.body ? this.#program.blocks : this.#target;
    this.#insert(piece, { list, index: list.length });
  }

  clear() {
    if (this.#locked || !this.#program.blocks.length) return;
    this.#program.blocks.length = 0;
    this.#changed("All blocks removed.");
  }

  /** @param {string | undefined} op the block that the palette draws the eye to */
  pointAt(op) {
    for (const [name, element] of this.#palette) element.classList.toggle("pointed-at", name === op);
  }

  /**
   * @param {Map<string | undefined, Forecast>} forecasts by block id
   * @param {number} [fitting] how many top-level blocks are within the budget, if not all
   */
  annotate(forecasts, fitting = Infinity) {
    this.#program.blocks.forEach((piece, index) => {
      const dropped = index >= fitting;
      this.#nodes.get(piece)?.classList.toggle("dropped", dropped);
      for (const each of [piece, ...(piece.body ?? [])]) {
        const note = this.#notes.get(each.id);
        if (note) writeNote(note, each, forecasts, dropped);
      }
    });
  }

  /**
   * @param {Term} term
   * @param {number} index
   */
  #paletteButton({ name, description, energyRule }, index) {
    const energy = energyRule && h("small", {}, icon("energy"), valueOf(energyRule, this.#rules), unseen(" energy"));
    const attributes = {
      type: "button",
      class: `block op-${name}`,
      title: description,
      "aria-keyshortcuts": index + 1,
    };
    const element = h(
      "button",
      attributes,
      icon(name),
      h("span", {}, unseen("Add "), label(name)),
      energy,
      h("kbd", { "aria-hidden": true }, index + 1),
    );
    element.addEventListener("click", () => this.add(name));
    element.addEventListener("pointerdown", (press) => this.#drag(press, element, pieceOf({ op: name })));
    return element;
  }

  /**
   * @param {Piece} piece
   * @param {Place} place
   */
  #insert(piece, place) {
    if (this.#locked) return;
    const isNew = !this.#program.pieces.includes(piece);
    if (isNew && this.#program.pieces.length >= this.#type.limits.blocks) return;
    this.#program.put(piece, place);
    if (isNew) this.#target = piece.body ?? place.list;
    this.#changed(
      `${label(piece.op)} ${isNew ? "added" : "moved"}${place.list === this.#program.blocks ? "" : " in a loop"}.`,
    );
    // A long program scrolls by itself, and must not take the page along. Its end shows too, if there is room.
    const { top, bottom } = this.#area.getBoundingClientRect();
    for (const shown of isNew ? [this.#program.blocks, piece] : [piece]) {
      const box = /** @type {HTMLElement} */ (this.#nodes.get(shown)).getBoundingClientRect();
      this.#area.scrollTop += Math.max(0, box.bottom + 4 - bottom) + Math.min(0, box.top - top);
    }
  }

  /**
   * @param {string} announcement
   * @param {Piece | Piece[]} [focus]
   */
  #changed(announcement, focus) {
    this.#draw(focus);
    this.#announcer.textContent = announcement;
    this.#onChange();
  }

  /** @param {Piece | Piece[]} [focus] by default whatever has it now */
  #draw(focus = [...this.#nodes].findLast(([, node]) => node.contains(document.activeElement))?.[0]) {
    const { blocks } = this.#program;
    if (!blocks.some(({ body }) => body === this.#target)) this.#target = blocks;
    this.#nodes.clear();
    this.#notes.clear();
    fill(this.#area, this.#list(blocks));
    if (focus) this.#nodes.get(focus)?.focus();
  }

  /**
   * @param {Piece[]} list
   * @returns {HTMLElement[]}
   */
  #list(list) {
    const onclick = () => {
      if (this.#locked) return;
      this.#target = list;
      for (const [each, node] of this.#nodes) if (Array.isArray(each)) this.#labelSlot(node, each);
    };
    const slot = h("button", { type: "button", class: "slot", onclick });
    const rows = list.map((piece) => this.#row(piece));
    this.#labelSlot(slot, list);
    this.#nodes.set(list, slot);
    return [h("ol", { "aria-label": `Blocks in ${this.#nameOf(list)}` }, rows), slot];
  }

  /** @param {Piece[]} list */
  #nameOf(list) {
    return list === this.#program.blocks ? "the program" : "this loop";
  }

  /**
   * @param {HTMLElement} slot
   * @param {Piece[]} list
   */
  #labelSlot(slot, list) {
    const chosen = list === this.#target;
    const hint = this.#program.blocks.length ? "Next block goes here" : "Press or drag blocks to put them here";
    slot.ariaPressed = String(chosen);
    fill(slot, h("span", {}, chosen ? hint : `Add to the end of ${this.#nameOf(list)}`));
  }

  /** @param {Piece} piece */
  #row(piece) {
    const name = label(piece.op);
    const note = h("span", "note");
    const remove = button(`Remove ${name}`, { icon: "cross", iconOnly: true, kind: "quiet small" }, () =>
      this.#remove(piece),
    );
    const grip = h("span", "grip", icon("grip"), icon(piece.op), h("span", "op-name", name));
    const head = h("div", `block op-${piece.op}`, grip, piece.body && this.#times(piece), note, remove);
    const row = h("li", { tabindex: 0, class: piece.body ? "loop op-loop" : "" }, head);
    this.#nodes.set(piece, row);
    this.#notes.set(piece.id, note);
    if (piece.body) row.append(h("div", "loop-body", this.#list(piece.body)));
    const onControl = (/** @type {Event} */ { target }) =>
      target instanceof Element && target.closest("button, select");
    head.addEventListener("pointerdown", (press) => onControl(press) || this.#drag(press, head, piece));
    head.addEventListener("click", (press) => onControl(press) || this.#explain(piece));
    row.addEventListener("keydown", (event) => event.target === row && this.#key(event, piece));
    return row;
  }

  /** @param {Piece} loop */
  #times(loop) {
    const counts = Array.from({ length: this.#type.limits.loopTimes }, (_, index) => index + 1);
    const menu = select(counts, loop.times, (count) => `${count} ×`, {
      "aria-label": "Times to repeat",
      "data-shortcuts": true,
    });
    menu.addEventListener("change", () => {
      loop.times = Number(menu.value);
      this.#onChange();
    });
    return menu;
  }

  /** @param {Piece} piece */
  #explain(piece) {
    const term = /** @type {Term} */ (this.#type.blocks.find(({ name }) => name === piece.op));
    const about = h("p", {}, h("b", {}, label(piece.op), ":"), ` ${aboutBlock(term, this.#rules)}`);
    const note = this.#notes.get(piece.id)?.textContent;
    explainAt(/** @type {HTMLElement} */ (this.#nodes.get(piece)), [about, note && h("p", {}, `Here: ${note}`)]);
  }

  /** @param {Piece} piece */
  #remove(piece) {
    if (this.#locked || !this.#program.pieces.includes(piece)) return;
    const { list, index } = /** @type {Place} */ (this.#program.remove(piece));
    this.#changed(`${label(piece.op)} removed.`, list[index] ?? list[index - 1] ?? list);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Piece} piece
   */
  #key(event, piece) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const { pieces } = this.#program;
    if (event.key === "Enter" && isPlain(event)) this.#explain(piece);
    if (this.#locked || !(step || event.key === "Delete" || event.key === "Backspace")) return;
    event.preventDefault();
    if (!step) {
      this.#remove(piece);
    } else if (event.shiftKey) {
      this.#program.shift(piece, step);
      const where = this.#program.blocks.includes(piece) ? "" : ", in a loop";
      this.#changed(`${label(piece.op)} is now block ${this.#program.pieces.indexOf(piece) + 1}${where}.`, piece);
    } else {
      this.#nodes.get(pieces[pieces.indexOf(piece) + step])?.focus();
    }
  }

  /**
   * @param {PointerEvent} press
   * @param {HTMLElement} source
   * @param {Piece} piece
   */
  #drag(press, source, piece) {
    if (this.#locked) return;
    const gaps = () =>
      this.#program.placesFor(piece).map((place) => {
        const below = /** @type {HTMLElement} */ (this.#nodes.get(place.list[place.index] ?? place.list));
        return { place, edge: below.getBoundingClientRect() };
      });
    const program = this.#program;
    // The turn may end, or another device replace the program, in the middle of a drag.
    const drop = (/** @type {Place | undefined} */ place) =>
      program === this.#program && (place ? this.#insert(piece, place) : this.#remove(piece));
    followDrag(press, { source, area: this.#area, gaps, drop });
  }
}
