/** @import {GameModule} from "../../../shell/game-modules.js" */
/** @import {MiningViewer} from "../viewer.js" */
import { h } from "../../../ui/dom.js";
import { Guide, isGuide } from "../guide.js";
import { CodingPanel } from "./coding-panel.js";
import { Messages } from "./messages.js";
import { Sitting } from "./sitting.js";
import { turnReport } from "./turn-report.js";

/**
 * Seats the user in each turn that they have to write, draws their plan on the board, and says what became of it.
 * @type {GameModule<MiningViewer>["controls"]}
 */
export function duelControls(type, live, { board, playhead }, signal) {
  const messages = new Messages();
  const guide = isGuide(live.snapshot) ? new Guide(type, live) : undefined;
  const panel = new CodingPanel(type, live, { guide, onEdit: () => playhead.seek(playhead.last) }, signal);
  const element = h("div", "controls", guide?.element, messages.element);
  let turn = new AbortController();
  /** @type {Sitting | undefined} */
  let sitting;

  const showPlan = () => board.preview(playhead.atEnd ? sitting?.plan : undefined);
  const sync = () => {
    const { status, yourSeats, seats, turn: number } = live.snapshot;
    const seat = status === "active" ? (yourSeats.find((seat) => !seats[seat].submitted) ?? yourSeats[0]) : undefined;
    if (sitting?.seat === seat && (!sitting || sitting.game.turn === number)) return;
    turn.abort();
    turn = new AbortController();
    const reported = sitting?.seat ?? seat;
    const report = reported === undefined ? "" : turnReport(live, reported, sitting);
    sitting = seat === undefined ? undefined : new Sitting(live, seat, AbortSignal.any([signal, turn.signal]));
    messages.begin(report, sitting);
    showPlan();
    if (!sitting) return panel.element.remove();
    sitting.addEventListener("change", showPlan);
    panel.open(sitting);
    if (!panel.element.parentElement) element.append(panel.element);
  };
  live.addEventListener("change", sync);
  playhead.addEventListener("change", showPlan);
  sync();
  return element;
}
