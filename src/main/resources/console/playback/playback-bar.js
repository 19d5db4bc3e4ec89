/** @import {Playhead} from "./playhead.js" */
import { button, select } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * The buttons and the scrubber of a playhead.
 * @param {Playhead} playhead
 * @param {() => string} describe names the frame that is shown
 */
export function playbackBar(playhead, describe) {
  /** @type {(text: string, name: string, action: () => void) => HTMLButtonElement} */
  const control = (text, name, action) => button(text, { icon: name, iconOnly: true, kind: `quiet ${name}` }, action);
  const toggle = control("Play", "play", () => (playhead.playing ? playhead.pause() : playhead.play()));
  /** @type {HTMLInputElement} */
  const scrubber = h("input", {
    type: "range",
    "aria-label": "Position in the game",
    oninput: () => playhead.seek(scrubber.valueAsNumber),
  });
  const speed = select([0.5, 1, 2, 4], 1, (factor) => `${factor}×`, { "aria-label": "Speed", "data-shortcuts": true });
  speed.addEventListener("change", () => (playhead.speed = Number(speed.value)));
  const place = h("span", "place");
  playhead.addEventListener("change", () => {
    toggle.title = toggle.ariaLabel = playhead.playing ? "Pause" : "Play";
    refill(toggle, playhead.playing, () => icon(playhead.playing ? "pause" : "play"));
    scrubber.max = String(playhead.last);
    scrubber.value = String(playhead.index);
    scrubber.disabled = toggle.disabled = playhead.last === 0;
    scrubber.ariaValueText = place.textContent = describe();
  });
  const buttons = [
    control("To the start", "first", () => playhead.seek(0)),
    control("Step back", "previous", () => playhead.seek(playhead.index - 1)),
    toggle,
    control("Step forward", "next", () => playhead.seek(playhead.index + 1)),
    control("To the end", "last", () => playhead.seek(playhead.last)),
  ];
  return h(
    "div",
    { class: "playback-bar", role: "group", "aria-label": "Playback" },
    h("div", {}, buttons),
    scrubber,
    place,
    speed,
  );
}
