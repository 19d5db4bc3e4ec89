/** @import {GameModule} from "../../shell/game-modules.js" */
/** @import {EscapeViewer} from "./viewer.js" */
import { put } from "../../api/client.js";
import { card } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { report } from "../../ui/feedback.js";
import { icon } from "../../ui/icons.js";
import { isPlain, shortcuts } from "../../ui/keys.js";
import { label } from "../../ui/words.js";

/**
 * The pad in reading order. Keys go by their place on the keyboard, so the square is the same in every layout.
 * @type {{move: string, keys: string[], angle?: number}[]}
 */
const PAD = [
  { move: "northwest", keys: ["KeyQ", "Numpad7"], angle: -45 },
  { move: "north", keys: ["KeyW", "Numpad8", "ArrowUp"], angle: 0 },
  { move: "northeast", keys: ["KeyE", "Numpad9"], angle: 45 },
  { move: "west", keys: ["KeyA", "Numpad4", "ArrowLeft"], angle: -90 },
  { move: "stay", keys: ["KeyS", "Numpad5"] },
  { move: "east", keys: ["KeyD", "Numpad6", "ArrowRight"], angle: 90 },
  { move: "southwest", keys: ["KeyZ", "Numpad1"], angle: -135 },
  { move: "south", keys: ["KeyX", "Numpad2", "ArrowDown"], angle: 180 },
  { move: "southeast", keys: ["KeyC", "Numpad3"], angle: 135 },
  { move: "teleport", keys: ["KeyT", "Numpad0"] },
];

/**
 * Plays a stored game move by move, by keyboard or by touch.
 * @type {GameModule<EscapeViewer>["controls"]}
 */
export function escapeControls(type, live, { playhead }, signal) {
  const pad = PAD.filter(({ move }) => type.moves.some(({ name }) => name === move));
  const playable = () => live.snapshot.status === "active" && live.snapshot.yourSeats.length > 0;
  const announcer = h("p", { class: "unseen", role: "status" });
  /** @type {string[]} Quick presses wait their turn, but too few to run on into danger. */
  const waiting = [];

  const play = async (/** @type {string} */ move) => {
    if (waiting.length >= 3 || waiting.push(move) > 1) return;
    try {
      for (; waiting.length && playable(); waiting.shift()) {
        const { turn, yourSeats } = live.snapshot;
        playhead.seek(playhead.last);
        await live.accept(
          await put(
            `${live.path}/turns/${turn}/programs/${yourSeats[0]}`,
            { move: waiting[0] },
            { signal, attempts: Infinity },
          ),
        );
        announcer.textContent = `${label(waiting[0])}. Score ${live.snapshot.seats[0].score}.`;
      }
    } catch (error) {
      report(error);
    }
    waiting.length = 0;
  };
  const buttons = pad.map(({ move, keys: [key], angle }) => {
    const arrow = icon(angle === undefined ? (move === "stay" ? "dot" : "star") : "forward");
    arrow.style.rotate = `${angle ?? 0}deg`;
    const attributes = {
      type: "button",
      class: `button ${move}`,
      "aria-label": label(move),
      title: label(move),
      onclick: () => play(move),
    };
    return h("button", attributes, arrow, move === "teleport" && label(move), h("kbd", {}, key.at(-1)));
  });
  shortcuts(signal, (event) => {
    const entry = playable() && isPlain(event) ? pad.find(({ keys }) => keys.includes(event.code)) : undefined;
    return entry && (() => (event.repeat && waiting.length ? null : play(entry.move)));
  });
  const hint = h(
    "p",
    "hint",
    "Reach the stairs, and lure the robots into each other. A teleport can land you on one. ",
    h("span", "for-keyboards", "The arrow keys and the number pad work too."),
  );
  const element = h("div", "controls", card("Your move", h("div", "pad", buttons), hint, announcer));
  const sync = () => (element.hidden = !playable());
  live.addEventListener("change", sync);
  sync();
  return element;
}
