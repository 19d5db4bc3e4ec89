/** @import {ReplayVerdict, Turn} from "botyard-api" */
/** @import {Visit} from "../shell/router.js" */
import { gameType } from "../api/catalogue.js";
import { post } from "../api/client.js";
import { isCancellation } from "../api/problem.js";
import { credits, resultBanner } from "../play/banners.js";
import { gameView } from "../play/game-view.js";
import { fill, h } from "../ui/dom.js";
import { explainFile } from "../ui/failures.js";
import { loading, notice } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";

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
          h(
            "div",
            { role: "alert" },
            notice("error", h("b", {}, "This file cannot be played. "), explainFile(error, "a Botyard replay")),
          ),
        ),
    );
  };
  /** @type {HTMLInputElement} */
  const chooser = h("input", {
    type: "file",
    accept: ".json,application/json",
    onchange: () => open(chooser.files?.[0]),
    // Choosing the same file again, perhaps mended, must count as a change.
    onclick: () => (chooser.value = ""),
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
  const { valid, turn, start, seats = [], result } = verdict;
  const fault = `It has been changed or damaged${turn ? `, and goes wrong in turn ${turn}` : ""}.`;
  const mismatch = !valid && notice("warning", h("b", {}, "This file does not follow the rules. "), fault);
  if (!start || !verdict.type) return [mismatch];
  /** @type {Turn[]} */
  const turns = [start];
  for (let page = verdict; ; page = await verify(page.nextAfterTurn)) {
    turns.push(...(page.turns ?? []));
    if (page.nextAfterTurn === undefined) break;
  }
  const game = { type: verdict.type, seats, result };
  const { element, resultDue } = gameView(await gameType(verdict.type), { game, turns, fromStart: true }, signal);
  const about = [credits(game, verdict.seed), h("small", "line", "The server has checked this against the rules.")];
  const banner = h("div", { role: "status" }, mismatch || notice("check", about));
  if (valid && result) resultDue.then(() => fill(banner, resultBanner(game, result, about)));
  return [banner, element];
}
