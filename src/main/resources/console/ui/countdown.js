import { h } from "./dom.js";
import { icon } from "./icons.js";

const HURRY_SECONDS = 10;

/**
 * The time left in a turn or a contest, by the server's clock. It is the server that closes them.
 * @param {{millisecondsLeft: number | undefined}} live
 * @param {AbortSignal} signal
 */
export function countdown(live, signal) {
  // The user may have left while the page loaded, and then nothing would stop the timer.
  signal.throwIfAborted();
  const digits = h("span", { role: "timer", "aria-label": "Time left" });
  const warning = h("span", { class: "unseen", role: "status" });
  const element = h("p", "countdown", icon("clock"), digits, warning);
  const tick = () => {
    const left = live.millisecondsLeft;
    const seconds = Math.ceil((left ?? 0) / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(
      seconds < 3600 ? 1 : 0,
    );
    element.hidden = left === undefined;
    digits.textContent = parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
    if (element.classList.contains("hurry") !== seconds <= HURRY_SECONDS) {
      warning.textContent = element.classList.toggle("hurry") ? `${seconds} seconds left.` : "";
    }
  };
  const timer = setInterval(tick, 200);
  signal.addEventListener("abort", () => clearInterval(timer));
  tick();
  return element;
}
