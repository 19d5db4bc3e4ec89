/** @import {GameType} from "botyard-api" */
/** @import {GameModule} from "../../shell/game-modules.js" */
import { meaning } from "../../api/catalogue.js";
import { ME, customGame, houseBotMenu, ratedDuelPath, startGame } from "../../play/new-game.js";
import { go } from "../../shell/router.js";
import { checkbox } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { label } from "../../ui/words.js";
import { Board } from "./board.js";
import { knowsTheGame, startGuide } from "./guide.js";

/** @type {GameModule["homeCard"]} */
export function homeCard(type, start) {
  const bot = houseBotMenu(type);
  const strength = h("small", { class: "strength", role: "status" });
  const describe = () =>
    (strength.textContent = `${label(bot.value)} bot: ${meaning(type.houseBotDescriptions, bot.value)}`);
  bot.addEventListener("change", describe);
  describe();
  const clock = checkbox("With a clock", false);
  const playBot = () =>
    startGame(type.type, [ME, { bot: bot.value }], { rules: clock.input.checked ? {} : { turnSeconds: 0 } });
  const isNew = !knowsTheGame();
  const learn = () => startGuide(type);
  return {
    poster: poster(type),
    pitch: "Two robots, one mine. Plan your moves in secret with a few blocks, then see both programs run.",
    main: [
      ...(isNew ? [start("Learn to play", { icon: "star", kind: "primary" }, learn)] : []),
      start("Play a house bot", { icon: "play", kind: isNew ? "" : "primary" }, playBot),
      bot,
      clock,
      strength,
    ],
    others: [
      start("Invite a friend", { icon: "link", kind: "quiet small" }, () => startGame(type.type, [ME, {}])),
      start("Rated duel", { icon: "trophy", kind: "quiet small" }, () => go(ratedDuelPath(type.type))),
      start("Write a bot", { icon: "code", kind: "quiet small" }, () => go("/workshop/mining")),
      start("Custom duel", { icon: "sliders", kind: "quiet small" }, () => customGame(type)),
      ...(isNew ? [] : [start("Replay the guide", { icon: "star", kind: "quiet small" }, learn)]),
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
