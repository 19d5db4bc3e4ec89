/** @import {ReplayVerdict, Turn} from "botyard-api" */
/** @import {Visit} from "../shell/router.js" */
import { gameType } from "../api/catalogue.js";
import { post } from "../api/client.js";
import { isCancellation } from "../api/problem.js";
import { resultBanner } from "../play/banners.js";
import { gameView } from "../play/game-view.js";
import { fill, h } from "../ui/dom.js";
import { explain, loading, notice } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";
import { prose } from "../ui/words.js";

/**
 * Plays a saved file, which the server first checks against the rules.
 * @param {Visit} visit
 */
export function replayPage({ signal }) {
  const hint = h("p", "hint", "Any finished game has a “Save replay” button.");
  const invitation = [icon("upload"), h("b", {}, "Drop a replay file here, or click to choose one"), hint];
  const shown = h("div", "stack", h("div", { class: "drop-zone", onclick: () => chooser.click() }, invitation));
  let opening = new AbortController();
  const open = (/** @type {File | undefined} */ file) => {
    if (!file) return;
    opening.abort();
    opening = new AbortController();
    fill(shown, loading("Checking the replay…"));
    watch(file, AbortSignal.any([signal, opening.signal])).then(
      (content) => fill(shown, content),
      (error) =>
        isCancellation(error) ||
        fill(
          shown,
          h("div", { role: "alert" }, notice("error", h("b", {}, "This file cannot be played. "), explain(error))),
        ),
    );
  };
  /** @type {HTMLInputElement} */
  const chooser = h("input", {
    type: "file",
    accept: ".json,application/json",
    onchange: () => open(chooser.files?.[0]),
  });
  const onDrop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", onDrop, { signal });
  return h(
    "div",
    "stack",
    h("header", "title-bar spread", h("h1", {}, "Watch a replay"), h("label", "inline", "Replay file", chooser)),
    shown,
  );
}

/**
 * @param {File} file sent byte for byte: parsing it here would round its large integers
 * @param {AbortSignal} signal
 */
async function watch(file, signal) {
  /** @type {(afterTurn?: number) => Promise<ReplayVerdict>} */
  const verify = (afterTurn) => post("/replays/verify", file, { signal, query: { trace: true, afterTurn } });
  const verdict = await verify();
  const { valid, detail = "", start, seats = [], result } = verdict;
  const mismatch = !valid && notice("warning", h("b", {}, "This file does not follow the rules. "), prose(detail));
  if (!start || !verdict.type) return [mismatch];
  /** @type {Turn[]} */
  const turns = [start];
  for (let page = verdict; ; page = await verify(page.nextAfterTurn)) {
    turns.push(...(page.turns ?? []));
    if (page.nextAfterTurn === undefined) break;
  }
  const game = { type: verdict.type, seats, result };
  const { viewer, element } = gameView(await gameType(verdict.type), { game, turns }, signal);
  viewer.playhead.play();
  return [
    mismatch || (result && resultBanner(game, result, " The server has checked this against the rules.")),
    element,
  ];
}
