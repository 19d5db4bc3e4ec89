/** @import {Block, GameType, MiningRules, Term} from "botyard-api" */
/** @import {Piece, Place} from "./program.js" */
import { button, select } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { label, unseen } from "../../ui/words.js";
import { followDrag } from "./dragging.js";
import { Program, pieceOf } from "./program.js";

/** A palette of blocks and the program that is built from them, by click, drag or keyboard. */
export class BlockEditor {
  #area = h("div", "program");
  #announcer = h("p", { class: "unseen", role: "status" });
  /** @type {Map<Piece | Piece[], HTMLElement>} Each block's row, and each list's slot at its end. */
  #nodes = new Map();
  /** @type {Map<string, HTMLElement>} */
  #notes = new Map();
  #type;
  #onChange;
  /** The list that a click in the palette adds to. */
  #target;

  /**
   * @param {GameType} type
   * @param {MiningRules} rules
   * @param {Block[]} blocks
   * @param {() => void} onChange
   */
  constructor(type, rules, blocks, onChange) {
    this.#type = type;
    this.#onChange = onChange;
    this.program = new Program(blocks);
    this.#target = this.program.blocks;
    const palette = type.blocks.map((term, index) => this.#paletteButton(term, index, rules));
    this.element = h(
      "fieldset",
      "block-editor",
      h("legend", "unseen", "Blocks"),
      h("div", "palette", palette),
      this.#area,
      this.#announcer,
    );
    this.#draw();
  }

  /**
   * Adds a block at the chosen slot. After a loop, the next blocks go inside it.
   * @param {string} op
   */
  add(op) {
    const piece = pieceOf({ op });
    const list = piece.body ? this.program.blocks : this.#target;
    this.#insert(piece, { list, index: list.length });
  }

  /** @param {Block[]} blocks */
  replace(blocks) {
    this.program = new Program(blocks);
    this.#changed(blocks.length ? "Blocks replaced." : "All blocks removed.");
  }

  /** @param {Map<string | undefined, {text: string, kind: string}>} notes by block id */
  annotate(notes) {
    for (const [id, element] of this.#notes) {
      const note = notes.get(id);
      element.className = `note ${note?.kind ?? ""}`;
      fill(element, note?.kind === "warning" && icon("warning"), note?.text);
    }
  }

  /**
   * @param {Term} term
   * @param {number} index
   * @param {Record<string, unknown>} rules
   */
  #paletteButton({ name, description, energyRule }, index, rules) {
    const energy = energyRule && h("small", {}, icon("energy"), String(rules[energyRule]), unseen(" energy"));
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
    if (this.element.disabled) return;
    const isNew = !this.program.pieces.includes(piece);
    if (isNew && this.program.pieces.length >= this.#type.limits.blocks) return;
    this.program.put(piece, place);
    if (isNew) this.#target = piece.body ?? place.list;
    this.#changed(
      `${label(piece.op)} ${isNew ? "added" : "moved"}${place.list === this.program.blocks ? "" : " in a loop"}.`,
    );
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
  #draw(focus = [...this.#nodes].findLast(([, node]) => node === document.activeElement)?.[0]) {
    const { blocks } = this.program;
    if (!blocks.some(({ body }) => body === this.#target)) this.#target = blocks;
    this.#nodes.clear();
    this.#notes.clear();
    fill(this.#area, this.#list(blocks, "the program"));
    if (focus) this.#nodes.get(focus)?.focus();
  }

  /**
   * @param {Piece[]} list
   * @param {string} name
   * @returns {HTMLElement[]}
   */
  #list(list, name) {
    const chosen = list === this.#target;
    const onclick = () => {
      this.#target = list;
      this.#draw(list);
    };
    const hint = this.program.blocks.length ? "Next block goes here" : "Click or drag blocks here";
    const slot = h(
      "button",
      { type: "button", class: "slot", "aria-pressed": chosen, onclick },
      chosen ? hint : `Add to the end of ${name}`,
    );
    const rows = h(
      "ol",
      { "aria-label": `Blocks in ${name}` },
      list.map((piece) => this.#row(piece)),
    );
    this.#nodes.set(list, slot);
    return [rows, slot];
  }

  /** @param {Piece} piece */
  #row(piece) {
    const name = label(piece.op);
    const note = h("span", "note");
    const remove = button(`Remove ${name}`, { icon: "cross", iconOnly: true, kind: "quiet small" }, () =>
      this.#remove(piece),
    );
    const grip = h("span", "grip", icon("grip"), icon(piece.op), name);
    const head = h("div", `block op-${piece.op}`, grip, piece.body && this.#times(piece), note, remove);
    const row = h("li", { tabindex: 0, class: piece.body ? "loop op-loop" : "" }, head);
    this.#nodes.set(piece, row);
    this.#notes.set(piece.id, note);
    if (piece.body) row.append(h("div", "loop-body", this.#list(piece.body, "this loop")));
    head.addEventListener("pointerdown", (press) => {
      if (!(press.target instanceof Element && press.target.closest("button, select"))) this.#drag(press, head, piece);
    });
    row.addEventListener("keydown", (event) => event.target === row && this.#key(event, piece));
    return row;
  }

  /** @param {Piece} loop */
  #times(loop) {
    const counts = Array.from({ length: this.#type.limits.loopTimes }, (_, index) => index + 1);
    const menu = select(counts, loop.times, (count) => `${count} ×`, { "aria-label": "Times to repeat" });
    menu.addEventListener("change", () => {
      loop.times = Number(menu.value);
      this.#onChange();
    });
    return menu;
  }

  /** @param {Piece} piece */
  #remove(piece) {
    const { list, index } = /** @type {Place} */ (this.program.remove(piece));
    this.#changed(`${label(piece.op)} removed.`, list[index] ?? list[index - 1] ?? list);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Piece} piece
   */
  #key(event, piece) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const { pieces } = this.program;
    if (this.element.disabled || !(step || event.key === "Delete" || event.key === "Backspace")) return;
    event.preventDefault();
    if (!step) {
      this.#remove(piece);
    } else if (event.shiftKey) {
      this.program.shift(piece, step);
      const where = this.program.blocks.includes(piece) ? "" : ", in a loop";
      this.#changed(`${label(piece.op)} is now block ${this.program.pieces.indexOf(piece) + 1}${where}.`, piece);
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
    if (this.element.disabled) return;
    const gaps = () =>
      this.program.placesFor(piece).map((place) => {
        const below = /** @type {HTMLElement} */ (this.#nodes.get(place.list[place.index] ?? place.list));
        return { place, edge: below.getBoundingClientRect() };
      });
    followDrag(press, { source, area: this.#area, gaps, drop: (place) => this.#insert(piece, place) });
  }
}
