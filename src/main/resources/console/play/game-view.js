/** @import {GameType, Turn} from "botyard-api" */
/** @import {LiveGame} from "../api/live-game.js" */
/** @import {GameFacts} from "./words.js" */
import { escapeControls } from "../games/escape/controls.js";
import { EscapeViewer } from "../games/escape/viewer.js";
import { duelControls } from "../games/mining/controls.js";
import { MiningViewer } from "../games/mining/viewer.js";
import { h } from "../ui/dom.js";

/**
 * Lays out a game of either type. A live one also gets the controls of the seats that the user holds.
 * @param {GameType} type
 * @param {{game: GameFacts, turns: Turn[], live?: LiveGame}} source
 * @param {AbortSignal} signal
 */
export function gameView(type, { game, turns, live }, signal) {
  let viewer, controls;
  if (type.type === "mining") {
    viewer = new MiningViewer(type, game, turns, signal);
    controls = live && duelControls(type, live, viewer, signal);
  } else {
    viewer = new EscapeViewer(type, game, turns, signal);
    controls = live && escapeControls(type, live, viewer, signal);
  }
  return { viewer, element: h("div", `game-view ${type.type}`, viewer.stage, h("div", "side", controls, viewer.side)) };
}
