import { ARENA, RATINGS } from "../../play/leaderboard.js";
import { register } from "../../shell/game-modules.js";
import { workshopOf } from "../../workshop/bench.js";
import { badge, robotArt, seatLetter } from "./art.js";
import { BENCH } from "./bench.js";
import { duelControls } from "./controls.js";
import { homeCard } from "./home-card.js";
import { MiningViewer } from "./viewer.js";

register({
  type: "mining",
  Viewer: MiningViewer,
  controls: duelControls,
  homeCard,
  teaser: "snap blocks together for a duel",
  emblem: () => badge(robotArt(0), true),
  seatName: (seat) => `Robot ${seatLetter(seat)}`,
  liveRules: { playbackSeconds: 10 },
  endings: { point_limit: "Reached the point limit" },
  duels: { scoreName: "ore", usualBot: "greedy" },
  scripts: { editorPath: "/workshop/mining" },
  leaderboard: RATINGS,
  arena: ARENA,
  pages: { "/workshop/mining": workshopOf(BENCH) },
});
