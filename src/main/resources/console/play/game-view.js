/** @import {GameType, Turn} from "botyard-api" */
/** @import {LiveGame} from "../api/live-game.js" */
/** @import {Viewer} from "../shell/game-modules.js" */
/** @import {GameFacts} from "./words.js" */
import { gameMember } from "../api/catalogue.js";
import { Playhead } from "../playback/playhead.js";
import { moduleOf } from "../shell/game-modules.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/feedback.js";
import { showRulesOf } from "./rules.js";

/** @typedef {{game: GameFacts, turns: Turn[], live?: LiveGame, fromStart?: boolean}} Source */

/**
 * Lays out a game. A live one keeps itself up to date, and gets the controls of the seats that the user holds.
 * @param {GameType} type
 * @param {Source} source with `fromStart`, it plays from its first frame
 * @param {AbortSignal} signal
 * @returns {{viewer: Viewer, element: Element, resultDue: Promise<void>}}
 */
export function gameView(type, source, signal) {
  const { viewer, element } = layOut(type, source, signal);
  const { turns, live, fromStart } = source;
  showRulesOf({ type: type.type, rules: gameMember({ ...turns[0], type: type.type }).rules, live }, signal);
  live?.addEventListener("change", () => viewer.update(live.snapshot, live.turns));
  if (fromStart) viewer.playhead.play();
  return { viewer, element, resultDue: resultDue(viewer.playhead, source) };
}

/**
 * @param {GameType} type
 * @param {Source} source
 * @param {AbortSignal} signal
 * @returns {{viewer: Viewer, element: Element}}
 */
function layOut(type, { game, turns, live }, signal) {
  const module = moduleOf(type.type);
  if (!module) {
    const stage = notice("warning", `The console has no board for ${type.name}. It is played through the API.`);
    const playhead = new Playhead(0, signal);
    return { viewer: { stage, playhead, update: () => playhead.extend(1) }, element: stage };
  }
  const viewer = new module.Viewer(type, game, turns, signal);
  const controls = live && module.controls(type, live, viewer, signal);
  const element = h("div", "game-view", h("div", "play-area", viewer.stage, controls), h("div", "side", viewer.side));
  measureRoom(element, signal);
  return { viewer, element };
}

/**
 * A result must not come before the playback that leads to it. Someone who has stopped a live game's playback to look
 * back still learns at once that it is over.
 * @param {Playhead} playhead
 * @param {Source} source
 * @returns {Promise<void>}
 */
function resultDue(playhead, { game, live, fromStart }) {
  return new Promise((resolve) => {
    const check = () => {
      if ((live?.snapshot ?? game).result && (playhead.atEnd || !(fromStart || playhead.playing))) resolve();
    };
    playhead.addEventListener("change", check);
    check();
  });
}

/**
 * Keeps `--top` at the height of all that is above the element, which a style sheet cannot know.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
function measureRoom(element, signal) {
  /** @type {Element | null} It grows with a banner above the element, and is known once that is on the page. */
  let parent = null;
  const measure = () => {
    if (!parent && !signal.aborted && (parent = element.parentElement)) observer.observe(parent);
    element.style.setProperty("--top", `${Math.ceil(element.getBoundingClientRect().top + scrollY)}px`);
  };
  // A change of size inside the observer's own call would be logged as an error.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
