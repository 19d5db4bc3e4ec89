/** @import {Bench} from "../../workshop/bench.js" */
import { figure } from "../../ui/words.js";
import { MiningViewer } from "./viewer.js";

/** @type {Bench} */
export const BENCH = {
  type: "mining",
  Viewer: MiningViewer,
  program: (script) => ({ script }),
  storageName: "duel-script",
  ranking: {
    path: "/leaderboards/arena",
    name: "the arena",
    working: "Your script is playing the house bots and the other entries…",
    result: (score) => `Your script is rated ${figure(score)}`,
  },
};
