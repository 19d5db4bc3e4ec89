/** @import {Bench} from "../../workshop/bench.js" */
import { figure } from "../../ui/words.js";
import { duelGoal } from "./lessons.js";
import { MiningViewer } from "./viewer.js";

const EXAMPLES = [
  {
    title: "Dig a tunnel, and turn",
    source: `program = [[3, mine, forward], right]
`,
  },
  {
    title: "Look at the tile ahead",
    source: `dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]
x = my_x + dx[my_facing]
y = my_y + dy[my_facing]

ahead = out_of_bounds
if x >= 0 and y >= 0 and y < height { ahead = board[y][x] }

if ahead is out_of_bounds { program = [right, forward] }
elif ahead >= rock { program = [[3, mine, forward]] }
else { program = [[4, forward], left] }
`,
  },
];

/** @type {Bench} */
export const BENCH = {
  type: "mining",
  Viewer: MiningViewer,
  program: (script) => ({ script }),
  briefing: (rules) => ({
    goal: `Mine more ore than the other robot. ${duelGoal(rules)}`,
    facts: [
      "Each turn your script sets `program` to a list of blocks.",
      "A list inside it is a loop, which begins with its count.",
      "To stand still, write `program = []`.",
    ],
  }),
  seedDecides: "board, chests and random numbers",
  examples: EXAMPLES,
  ranking: {
    path: "/leaderboards/arena",
    name: "the arena",
    working: "Your script is playing the house bots and the other entries…",
    result: (score) => `is rated ${figure(score)}`,
  },
};
