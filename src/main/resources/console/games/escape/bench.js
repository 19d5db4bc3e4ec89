/** @import {Bench} from "../../workshop/bench.js" */
import { counted, figure } from "../../ui/words.js";
import { EscapeViewer } from "./viewer.js";

const EXAMPLES = [
  {
    title: "Walk to the stairs",
    source: `move = x_dir
if x_dir is 0 { move = y_dir }
`,
  },
  {
    title: "Stand still until a robot is close",
    source: `func close(d) { return d > 0 and d < 3 }

move = 0
robots = [sense_n, sense_ne, sense_e, sense_se,
          sense_s, sense_sw, sense_w, sense_nw]
for i = 0; i < 8; i = i + 1 {
  if close(robots[i]) { move = teleport }
}
`,
  },
  {
    title: "Remember something from turn to turn",
    source: `# Walk in a square, three steps to a side.
ways = [north, east, south, west]
move = ways[steps / 3 % 4]
steps = steps + 1
`,
  },
];

/** @type {Bench} */
export const BENCH = {
  type: "escape",
  Viewer: EscapeViewer,
  program: (source) => ({ source }),
  briefing: ({ wrap, turnLimit }) => ({
    goal: `Score as many points as you can in ${counted(turnLimit, "turn")}: survive, reach the stairs, and lure robots into each other.`,
    facts: [
      "A robot or a heap ends the game.",
      wrap ? "The edges join: step off one, and you come in at the opposite one." : "The edges are walls.",
      "A `teleport` lands anywhere, so it can kill you.",
      "To stand still, write `move = 0`.",
    ],
  }),
  seedDecides: "levels, teleports and random numbers",
  examples: EXAMPLES,
  ranking: {
    path: "/leaderboards/escape",
    name: "the leaderboard",
    working: "Scoring your script on this week’s secret seeds…",
    result: (score) => `scores ${figure(score, 1)}`,
  },
};
