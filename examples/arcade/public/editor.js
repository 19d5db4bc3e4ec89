// A Blockly workspace with the blocks that Botyard lists.

/** @import {Block, GameType, Message, Term} from "botyard-api" */
/** @import {Block as BlocklyBlock} from "blockly/core" */

const START = "start";
const EMPTY = { blocks: { blocks: [{ type: START, id: START, x: 24, y: 32, deletable: false }] } };

/**
 * @param {Term} block
 * @param {GameType} type
 */
function definition({ name, description }, { limits }) {
  const common = { type: name, tooltip: description, previousStatement: null, nextStatement: null };
  if (name !== "loop") return { ...common, colour: 210, message0: name };
  return {
    ...common,
    colour: 280,
    message0: `${name} %1 times`,
    args0: [{ type: "field_number", name: "times", value: 2, min: 1, max: limits.loopTimes, precision: 1 }],
    message1: "%1",
    args1: [{ type: "input_statement", name: "body" }],
  };
}

/**
 * A stack as Botyard's blocks. They keep Blockly's ids, so that a fault can point at its block.
 * @param {BlocklyBlock | null | undefined} block
 * @returns {Block[]}
 */
function stack(block) {
  if (!block) return [];
  const loop = block.getInput("body") && {
    times: block.getFieldValue("times"),
    body: stack(block.getInputTargetBlock("body")),
  };
  return [{ op: block.type, id: block.id, ...loop }, ...stack(block.getNextBlock())];
}

export class Editor {
  #workspace;
  #lastState;

  /**
   * @param {HTMLElement} container
   * @param {GameType} type
   * @param {() => void} onEdit
   */
  constructor(container, type, onEdit) {
    Blockly.defineBlocksWithJsonArray([
      { type: START, colour: 130, message0: "this turn", nextStatement: null },
      ...type.blocks.map((block) => definition(block, type)),
    ]);
    this.#workspace = Blockly.inject(container, {
      toolbox: { kind: "flyoutToolbox", contents: type.blocks.map(({ name }) => ({ kind: "block", type: name })) },
      media: "blockly/media/",
      sounds: false,
      move: { scrollbars: true, drag: true },
    });
    this.#lastState = this.state;
    new ResizeObserver(() => Blockly.svgResize(this.#workspace)).observe(container);
    this.#workspace.addChangeListener(Blockly.Events.disableOrphans);
    this.#workspace.addChangeListener(() => {
      if (this.#workspace.isDragging() || this.state === this.#lastState) return;
      this.#lastState = this.state;
      onEdit();
    });
  }

  /** The program, which is the blocks under the start block. */
  get blocks() {
    return stack(this.#workspace.getBlockById(START)?.getNextBlock());
  }

  /** The whole workspace as text, with its layout and its loose blocks. */
  get state() {
    return JSON.stringify(Blockly.serialization.workspaces.save(this.#workspace));
  }

  /** @param {string} [state] none gives an empty program */
  load(state) {
    this.#workspace.cancelCurrentGesture();
    Blockly.serialization.workspaces.load(state ? JSON.parse(state) : EMPTY, this.#workspace);
    this.#workspace.clearUndo();
    Blockly.svgResize(this.#workspace);
    this.#workspace.scroll(0, 0);
    this.#lastState = this.state;
  }

  /** @param {Message[]} faults */
  mark(faults) {
    for (const block of this.#workspace.getAllBlocks()) {
      block.setWarningText(faults.find(({ blockId }) => blockId === block.id)?.detail ?? null);
    }
  }
}
