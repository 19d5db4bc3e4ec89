/** @import {Bench} from "../../workshop/bench.js" */
import { figure } from "../../ui/words.js";
import { EscapeViewer } from "./viewer.js";

/** @type {Bench} */
export const BENCH = {
  type: "escape",
  Viewer: EscapeViewer,
  program: (source) => ({ source }),
  storageName: "script",
  ranking: {
    path: "/leaderboards/escape",
    name: "the leaderboard",
    working: "Scoring your script on this week’s secret seeds…",
    result: (score) => `Your script scores ${figure(score, 1)}`,
  },
};
