import { RATINGS } from "../../play/leaderboard.js";
import { register } from "../../shell/game-modules.js";
import { badge, robotArt, seatLetter } from "./art.js";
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
  endings: { point_limit: "Reached the point limit" },
  duels: { scoreName: "ore", usualBot: "greedy" },
  leaderboard: RATINGS,
});
