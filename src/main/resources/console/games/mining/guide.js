/** @import {Block, GameType, MiningRules, Snapshot} from "botyard-api" */
/** @import {LiveGame} from "../../api/live-game.js" */
import { post } from "../../api/client.js";
import { recall, remember } from "../../api/storage.js";
import { ME, startGame } from "../../play/new-game.js";
import { moduleOf } from "../../shell/game-modules.js";
import { button } from "../../ui/controls.js";
import { h, refill } from "../../ui/dom.js";
import { counted, label } from "../../ui/words.js";
import { positionOf } from "./frames.js";
import { lessons } from "./lessons.js";
import { spell } from "./panel/program.js";

/** The steps below mine all of this ore but the copper beside the other robot. */
const BOARD = ["..c..#.~", ".?ggg..#", "#s.#.c.."];
const MINED = "csggg";

/** @type {(...ops: string[]) => Block[]} */
const blocksOf = (...ops) => ops.map((op) => ({ op }));

/**
 * One for each turn: the program to build, what to say before it is built, and what once it is.
 * @param {GameType} type
 * @param {MiningRules} rules
 */
function steps(type, rules) {
  const told = lessons(type, rules);
  return [
    {
      blocks: blocksOf("forward", "mine"),
      before: `You are robot A. ${told.scoring}`,
      after: "The dots show your path, and the pale robot where you will stop.",
    },
    {
      blocks: blocksOf("right", "forward"),
      before: "You scored! Left and Right only turn the robot. Turn to the chest, then drive onto it.",
      after: `${told.costs} You get ${rules.rechargeEnergy} energy back after each turn.`,
    },
    {
      blocks: blocksOf("forward", "mine"),
      before:
        "The chest gave you free moves, and ✦ counts them down. Now make a mistake: drive into the silver, then mine it.",
      after: `The cross shows that Forward will fail, as a rock is in the way. ${told.failures}`,
    },
    {
      blocks: [...blocksOf("left"), { op: "loop", times: 3, body: blocksOf("mine", "forward") }],
      before: "A loop repeats its blocks, but they count only once in the budget. Go and get all the gold.",
      after: told.goal,
    },
  ];
}

/** @param {Snapshot} game */
export const isGuide = (game) => game.metadata?.console === "guide" && game.yourSeats.length > 0;

export const knowsTheGame = () => Boolean(recall("mining-guide"));

/**
 * The guide is a real game on a prepared board, with no clock.
 * @param {GameType} type
 */
export function startGuide({ type, tiles = [] }) {
  const points = [...MINED].map((ore) => tiles.find(({ symbol }) => symbol === ore)?.points ?? 0);
  return startGame(type, [ME, { bot: "idle" }], {
    rules: { turnSeconds: 0, pointLimit: points.reduce((sum, each) => sum + each) },
    position: {
      board: BOARD,
      robots: [
        { x: 0, y: 0, facing: "east" },
        { x: 7, y: 2, facing: "west" },
      ],
      chests: [{ x: 1, y: 1, contents: "movement_boost" }],
      firstSeat: 0,
    },
    visibility: "unlisted",
    metadata: { console: "guide" },
  });
}

/**
 * The game that follows the guide.
 * @param {GameType} type
 */
export function playFirstGame({ type }) {
  remember("mining-guide", true);
  return startGame(type, [ME, { bot: moduleOf(type)?.duels?.usualBot }], { rules: { turnSeconds: 0 } });
}

/** Leads through the guide's turns, block by block. */
export class Guide {
  #words = h("p", { role: "status" });
  #live;
  #steps;

  /**
   * @param {GameType} type
   * @param {LiveGame} live
   */
  constructor(type, live) {
    this.#live = live;
    this.#steps = steps(type, positionOf(live.snapshot).rules);
    const skip = button("Skip", { kind: "quiet small" }, async () => {
      // Left open, it would count against the player's unfinished games.
      if (!live.snapshot.result) await post(`${live.path}/resign`);
      await playFirstGame(type);
    });
    skip.ariaLabel = "Skip the guide";
    this.element = h("section", { class: "guide", "aria-label": "Guide" }, this.#words, skip);
    const showUntilOver = () => {
      this.element.hidden = Boolean(live.snapshot.result);
      if (live.snapshot.result) remember("mining-guide", true);
    };
    live.addEventListener("change", showUntilOver);
    showUntilOver();
  }

  /**
   * Says what to do next. Only the step's own program may be submitted, since the later steps start where it ends.
   * @param {Block[]} built
   * @returns {{ready: boolean, next?: string}} `next` is the block to add
   */
  advise(built) {
    const { turn } = this.#live.snapshot;
    const step = this.#steps[turn - 1];
    const { task, ...advice } = step
      ? nextTask(step.blocks, built)
      : { task: "Mine the rest of the ore.", ready: true };
    const text = step && (advice.ready ? step.after : step.before);
    refill(this.#words, [text, task], () => [
      step && h("small", {}, `Step ${turn} of ${this.#steps.length}. `),
      text,
      h("b", "line", task),
    ]);
    return advice;
  }
}

/**
 * @param {Block[]} wanted
 * @param {Block[]} built
 * @returns {{task: string, ready: boolean, next?: string}}
 */
function nextTask(wanted, built) {
  if (spell(wanted) === spell(built)) return { task: "Press Submit.", ready: true };
  const inOrder = (/** @type {Block[]} */ blocks) =>
    blocks.flatMap(({ op, body = [] }) => [{ op, inLoop: false }, ...body.map(({ op }) => ({ op, inLoop: true }))]);
  const [all, done] = [inOrder(wanted), inOrder(built)];
  if (done.some(({ op, inLoop }, index) => op !== all[index]?.op || inLoop !== all[index].inLoop)) {
    return { task: "Not quite. Press Clear, and try again.", ready: false };
  }
  const next = all[done.length];
  if (next) return { task: `Press ${label(next.op)}.`, ready: false, next: next.op };
  const times = wanted.find(({ body }) => body)?.times ?? 1;
  return { task: `Set the loop to repeat ${counted(times, "time")}.`, ready: false };
}
