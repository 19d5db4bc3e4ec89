/** @import {Sitting} from "./sitting.js" */
import { button } from "../../../ui/controls.js";
import { h, refill } from "../../../ui/dom.js";
import { notice } from "../../../ui/feedback.js";

const NOT_SENT = "Not submitted yet: the server is not answering. This page keeps trying while there is time.";
const TOO_LATE = "Time is up, and your program was not confirmed. You will see here what ran.";
const REPLACED = "Your program was changed on another device or tab. This is the current one.";

/** The one thing that most needs saying about the player's program. A phone has room for no more. */
export class Messages {
  element = h("div", { class: "messages", role: "status" });
  #report = "";
  /** @type {Sitting | undefined} */
  #sitting;

  /**
   * @param {string} report on the turn before
   * @param {Sitting | undefined} sitting
   */
  begin(report, sitting) {
    this.#report = report;
    this.#sitting = sitting;
    sitting?.addEventListener("change", () => this.#draw());
    this.#draw();
  }

  #draw() {
    const { sending, submitted, cutOff, displaced, locked } = this.#sitting ?? {};
    const stuck = !submitted && (sending === "stuck" || (sending === "sending" && cutOff));
    const trouble = (stuck && NOT_SENT) || (sending === "late" && !submitted && TOO_LATE);
    const text = trouble || (displaced && REPLACED) || this.#report;
    const restorable = text === REPLACED && Boolean(displaced?.length) && !locked;
    refill(this.element, [text, restorable], () => {
      const restore = restorable && button("Use mine", { kind: "small" }, () => this.#sitting?.restore());
      const look = { icon: "cross", iconOnly: true, kind: "quiet small" };
      const dismiss = !trouble && button("Dismiss", look, () => this.#dismiss());
      return text && notice("warning", h("p", {}, text), restore, dismiss);
    });
  }

  #dismiss() {
    if (this.#sitting?.displaced) this.#sitting.displaced = undefined;
    else this.#report = "";
    this.#draw();
  }
}
