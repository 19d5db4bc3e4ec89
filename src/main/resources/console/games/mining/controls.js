/** @import {GameModule} from "../../shell/game-modules.js" */
/** @import {MiningViewer} from "./viewer.js" */
import { refusedWith } from "../../api/problem.js";
import { fill, h } from "../../ui/dom.js";
import { loading, report } from "../../ui/feedback.js";
import { CodingPanel } from "./coding-panel.js";

/**
 * Holds a fresh coding panel for each turn that the user has to write, and draws its plan on the board.
 * @type {GameModule<MiningViewer>["controls"]}
 */
export function duelControls(type, live, { board, playhead }, signal) {
  const element = h("div", { class: "controls", tabindex: -1 });
  let turn = new AbortController();
  let opened = "";
  /** @type {Parameters<typeof board.preview>[0]} */
  let plan;

  /** @param {typeof plan} next */
  const showPlan = (next) => {
    plan = next;
    board.preview(playhead.atEnd ? plan : undefined);
  };
  const sync = async () => {
    const { status, yourSeats, seats, turn: number } = live.snapshot;
    const seat = status === "active" ? (yourSeats.find((seat) => !seats[seat].submitted) ?? yourSeats[0]) : undefined;
    if (opened === `${number}/${seat}`) return;
    opened = `${number}/${seat}`;
    turn.abort();
    turn = new AbortController();
    showPlan(undefined);
    if (element.contains(document.activeElement)) element.focus({ preventScroll: true });
    if (seat === undefined) return void fill(element);
    // The old panel keeps its room until the new one is here, so the page does not jump.
    if (element.firstElementChild) element.firstElementChild.toggleAttribute("inert", true);
    else fill(element, loading());
    const onEdit = () => playhead.seek(playhead.last);
    const panel = await CodingPanel.open({
      type,
      live,
      seat,
      showPlan,
      onEdit,
      signal: AbortSignal.any([signal, turn.signal]),
    });
    fill(element, panel.element);
  };
  // A 409 means that the game has moved on, and its next snapshot opens the right panel.
  const refresh = () => sync().catch((error) => refusedWith(error, 409) || report(error));
  live.addEventListener("change", refresh);
  playhead.addEventListener("change", () => showPlan(plan));
  refresh();
  return element;
}
