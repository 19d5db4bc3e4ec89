// The duel as a boardgame.io game, only to load that server. It has the same board, blocks, energy and turns as
// Botyard's, and is spared chests, events and the clock. Nothing else may take it for the rules.

const TURNS = 10;
const POINT_LIMIT = 100;
const BLOCK_BUDGET = 6;
const RECHARGE = 20;
/** @type {Record<string, number>} */
const WORTH = { "#": 0, c: 5, s: 10, g: 20 };
/** @type {Record<string, number>} */
const ENERGY = { forward: 5, left: 3, right: 3, mine: 10 };

/** @typedef {{op: string, times?: number, body?: Block[]}} Block */
/** @typedef {{x: number, y: number, dx: number, dy: number, energy: number, score: number}} Robot */
/** @typedef {{board: string[], robots: Robot[], programs: (Block[] | null)[], turn: number}} State */

/** @type {import("boardgame.io").Game<State, {}, {board: string[]}>} */
export const duel = {
  name: "duel",
  disableUndo: true,
  setup: (_, given) => ({
    board: given?.board ?? [],
    robots: [
      { x: 0, y: 5, dx: 1, dy: 0, energy: 100, score: 0 },
      { x: 14, y: 5, dx: -1, dy: 0, energy: 100, score: 0 },
    ],
    programs: [null, null],
    turn: 1,
  }),
  turn: { activePlayers: { all: "" } },
  moves: {
    submit: {
      client: false,
      redact: true,
      ignoreStaleStateID: true,
      move: ({ G, playerID }, /** @type {Block[]} */ blocks) => {
        const cost = blocks.reduce((sum, block) => sum + (block.body?.length ?? 1), 0);
        if (G.programs[Number(playerID)] || cost > BLOCK_BUDGET) return "INVALID_MOVE";
        G.programs[Number(playerID)] = blocks;
        if (G.programs.every(Boolean)) playTurn(G);
        return undefined;
      },
    },
  },
  playerView: ({ G }) => ({ ...G, programs: G.programs.map(Boolean) }),
  endIf: ({ G }) => G.turn > TURNS || G.robots.some((robot) => robot.score >= POINT_LIMIT),
};

/** @param {State} state */
function playTurn(state) {
  const actions = state.programs.map((blocks) =>
    (blocks ?? []).flatMap((block) => (block.body ? Array(block.times).fill(block.body).flat() : block)),
  );
  for (let tick = 0; actions.some((list) => tick < list.length); tick++) {
    state.robots.forEach((robot, seat) => act(state, robot, actions[seat]?.[tick]?.op));
  }
  state.robots.forEach((robot) => (robot.energy += RECHARGE));
  state.programs = [null, null];
  state.turn++;
}

/**
 * @param {State} state
 * @param {Robot} robot
 * @param {string} op
 */
function act(state, robot, op) {
  const cost = ENERGY[op] ?? Infinity;
  if (robot.energy < cost) return;
  const { dx, dy } = robot;
  const [x, y] = [robot.x + dx, robot.y + dy];
  const row = state.board[y] ?? "";
  const tile = row[x] ?? "~";
  if (op === "forward") {
    if (!".?".includes(tile) || state.robots.some((other) => other.x === x && other.y === y)) return;
    Object.assign(robot, { x, y });
  } else if (op === "mine") {
    const worth = WORTH[tile];
    if (worth === undefined) return;
    robot.score += worth;
    state.board[y] = `${row.slice(0, x)}.${row.slice(x + 1)}`;
  } else {
    Object.assign(robot, op === "right" ? { dx: -dy, dy: dx } : { dx: dy, dy: -dx });
  }
  robot.energy -= cost;
}
