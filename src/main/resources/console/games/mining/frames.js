/** @import {Event, GameType, MiningPosition, Robot, Turn} from "botyard-api" */

/**
 * One picture of a duel: a tick of a turn, or the rest between two turns.
 * @typedef {object} Frame
 * @property {Turn} turn the turn that is running, or has just run
 * @property {number} [tick] left out between turns
 * @property {string[]} board
 * @property {Robot[]} robots
 * @property {Event[]} events those that led here from the frame before
 */

/**
 * The frames of a turn, made by writing down what its events say. The last is the server's own position.
 * @param {GameType} type
 * @param {MiningPosition} before
 * @param {Turn} turn
 * @returns {Frame[]}
 */
export function framesOf(type, before, turn) {
  /** @type {Frame[]} */
  const frames = [];
  for (const event of turn.events) {
    if (event.tick === undefined) continue;
    const previous = frames.at(-1);
    if (previous?.tick !== event.tick) {
      const { board, robots } = previous ?? before;
      frames.push({ turn, tick: event.tick, board: [...board], robots: structuredClone(robots), events: [] });
    }
    apply(type, event, frames[frames.length - 1]);
  }
  return [...frames, restAfter(turn)];
}

/**
 * @param {Turn} turn
 * @returns {Frame}
 */
export function restAfter(turn) {
  const { board, robots } = positionOf(turn);
  return { turn, board, robots, events: turn.events.filter(({ tick }) => tick === undefined) };
}

/** @param {{mining?: MiningPosition}} holder */
export function positionOf({ mining }) {
  return /** @type {MiningPosition} */ (mining);
}

/**
 * @param {GameType} type
 * @param {Event} event
 * @param {Frame} frame
 */
function apply(type, event, frame) {
  const { kind, at, seat = 0 } = event;
  const robot = frame.robots[seat];
  frame.events.push(event);
  Object.assign(robot, event.to, { facing: event.facing ?? robot.facing, energy: event.energy, score: event.score });
  const becomes = { mined: "empty", chest_opened: "empty", placed: "rock" }[kind];
  const symbol = type.tiles?.find(({ name }) => name === becomes)?.symbol;
  if (at && symbol) frame.board[at.y] = frame.board[at.y].slice(0, at.x) + symbol + frame.board[at.y].slice(at.x + 1);
  if (kind === "effect_ended") robot.effects = robot.effects.filter((effect) => effect.kind !== event.effect);
  if (event.contents && lasts(event.contents, seat, frame.turn))
    robot.effects.push({ kind: event.contents, movementsLeft: 0 });
}

/**
 * Whether a chest's contents show up as an effect, later in the turn or after it.
 * @param {string} contents
 * @param {number} seat
 * @param {Turn} turn
 */
function lasts(contents, seat, turn) {
  const held = positionOf(turn).robots[seat].effects.some(({ kind }) => kind === contents);
  return held || turn.events.some((event) => event.seat === seat && event.effect === contents);
}
