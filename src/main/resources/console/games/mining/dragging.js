/** @import {Place} from "./program.js" */
import { h } from "../../ui/dom.js";

const SLACK = 6;

/**
 * Follows a press on a block, by mouse, pen or finger. If it turns into a drag that ends over the area, the block is
 * dropped in the nearest gap. Native drag and drop would leave out most touch screens.
 * @param {PointerEvent} press
 * @param {object} drag
 * @param {HTMLElement} drag.source
 * @param {HTMLElement} drag.area
 * @param {() => {place: Place, edge: {left: number, top: number, width: number}}[]} drag.gaps where they are on screen
 * @param {(place: Place) => void} drag.drop
 */
export function followDrag(press, { source, area, gaps, drop }) {
  if (press.button !== 0) return;
  const ended = new AbortController();
  const ghost = h("div", { class: "dragged", "aria-hidden": true, inert: true }, source.cloneNode(true));
  const marker = h("div", "drop-marker");
  /** @type {Place | undefined} */
  let target;

  const move = (/** @type {PointerEvent} */ { clientX: x, clientY: y }) => {
    if (!ghost.isConnected) {
      if (Math.hypot(x - press.clientX, y - press.clientY) < SLACK) return;
      document.body.append(ghost, marker);
      source.classList.add("lifted");
    }
    ghost.style.translate = `${x - 24}px ${y - 18}px`;
    const { left, right, top, bottom } = area.getBoundingClientRect();
    const over = x > left - 24 && x < right + 24 && y > top - 12 && y < bottom + 24;
    const [nearest] = over ? gaps().sort((a, b) => Math.abs(a.edge.top - y) - Math.abs(b.edge.top - y)) : [];
    target = nearest?.place;
    marker.hidden = !nearest;
    if (nearest)
      Object.assign(marker.style, {
        translate: `${nearest.edge.left}px ${nearest.edge.top}px`,
        width: `${nearest.edge.width}px`,
      });
  };
  const end = (/** @type {PointerEvent} */ { type }) => {
    // A drag that ends where it began must not also count as a click.
    if (ghost.isConnected)
      addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal: AbortSignal.timeout(0) });
    ended.abort();
    ghost.remove();
    marker.remove();
    source.classList.remove("lifted");
    if (target && type === "pointerup") drop(target);
  };
  addEventListener("pointermove", move, { signal: ended.signal });
  addEventListener("pointerup", end, { signal: ended.signal });
  addEventListener("pointercancel", end, { signal: ended.signal });
}
