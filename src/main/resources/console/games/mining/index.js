import { ARENA, RATINGS } from "../../play/leaderboard.js";
import { register } from "../../shell/game-modules.js";
import { button } from "../../ui/controls.js";
import { workshopOf } from "../../workshop/bench.js";
import { badge, robotArt, seatLetter } from "./art.js";
import { BENCH } from "./bench.js";
import { isGuide, playFirstGame, startGuide } from "./guide.js";
import { homeCard } from "./home-card.js";
import { duelControls } from "./panel/controls.js";
import { duelRules } from "./rules.js";
import { MiningViewer } from "./viewer.js";

register({
  type: "mining",
  Viewer: MiningViewer,
  controls: duelControls,
  homeCard,
  teaser: "snap blocks together for a duel",
  emblem: () => badge(robotArt(0), true),
  seatName: (seat) => `Robot ${seatLetter(seat)}`,
  rules: duelRules,
  guide: startGuide,
  onward: (type, game) => isGuide(game) && button("Play a real duel", { kind: "primary" }, () => playFirstGame(type)),
  liveRules: { playbackSeconds: 10 },
  endings: { point_limit: "Reached the point limit" },
  duels: { scoreName: "ore", usualBot: "greedy" },
  scripts: { editorPath: "/workshop/mining", formerKey: "duel-script" },
  leaderboard: RATINGS,
  arena: ARENA,
  pages: { "/workshop/mining": workshopOf(BENCH) },
});
