/** @import {GameType, Turn} from "botyard-api" */
/** @import {LiveGame} from "../api/live-game.js" */
/** @import {Viewer} from "../shell/game-modules.js" */
/** @import {GameFacts} from "./words.js" */
import { Playhead } from "../playback/playhead.js";
import { moduleOf } from "../shell/game-modules.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/feedback.js";

/**
 * Lays out a game. A live one also gets the controls of the seats that the user holds.
 * @param {GameType} type
 * @param {{game: GameFacts, turns: Turn[], live?: LiveGame}} source
 * @param {AbortSignal} signal
 * @returns {{viewer: Viewer, element: Element}}
 */
export function gameView(type, { game, turns, live }, signal) {
  const module = moduleOf(type.type);
  if (!module) {
    const stage = notice("warning", `The console has no board for ${type.name}. It is played through the API.`);
    const playhead = new Playhead(0, signal);
    return { viewer: { stage, playhead, update: () => playhead.extend(1) }, element: stage };
  }
  const viewer = new module.Viewer(type, game, turns, signal);
  const controls = live && module.controls(type, live, viewer, signal);
  return { viewer, element: h("div", "game-view", viewer.stage, h("div", "side", controls, viewer.side)) };
}
