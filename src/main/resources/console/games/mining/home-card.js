/** @import {GameType} from "botyard-api" */
/** @import {GameModule} from "../../shell/game-modules.js" */
import { ME, customGame, houseBotMenu, ratedDuelPath, startGame } from "../../play/new-game.js";
import { go } from "../../shell/router.js";
import { Board } from "./board.js";

/** @type {GameModule["homeCard"]} */
export function homeCard(type, start) {
  const bot = houseBotMenu(type);
  const playBot = () => startGame(type.type, [ME, { bot: bot.value }]);
  return {
    poster: poster(type),
    pitch: "Two robots, one mine. Plan your moves in secret with a few blocks, then see both programs run.",
    main: [start("Play a house bot", { icon: "play", kind: "primary" }, playBot), bot],
    others: [
      start("Invite a friend", { icon: "link", kind: "quiet small" }, () => startGame(type.type, [ME, {}])),
      start("Rated duel", { icon: "trophy", kind: "quiet small" }, () => go(ratedDuelPath(type.type))),
      start("Write a bot", { icon: "code", kind: "quiet small" }, () => go("/workshop/mining")),
      start("Custom duel", { icon: "sliders", kind: "quiet small" }, () => customGame(type)),
    ],
  };
}

/**
 * A still life of a duel.
 * @param {GameType} type
 */
function poster(type) {
  const rows = ["~#c..#.?.s#~~", "..#...g#...c.", ".....s..#...#"];
  const robot = { energy: 0, score: 0, effects: [] };
  const robots = [
    { ...robot, x: 1, y: 2, facing: "east" },
    { ...robot, x: 9, y: 1, facing: "north" },
  ];
  const board = new Board(type, rows);
  board.show({ board: rows, robots, events: [] }, 0);
  const steps = [
    { x: 4, y: 2 },
    { x: 4, y: 1 },
    { x: 5, y: 1 },
  ].map((to) => ({ kind: "moved", to }));
  board.preview({
    seat: 0,
    from: robots[0],
    to: { ...robots[0], x: 5, y: 1 },
    events: [...steps, { kind: "mined", at: { x: 6, y: 1 } }],
  });
  return board.element;
}
