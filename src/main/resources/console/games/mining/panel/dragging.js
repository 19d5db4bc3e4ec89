/** @import {Place} from "./program.js" */
import { h } from "../../../ui/dom.js";

const SLACK = 6;

/**
 * Follows a press on a block, by mouse, pen or finger. If it turns into a drag that ends over the area, the block is
 * dropped in the nearest gap, and if it ends elsewhere, in none. Native drag and drop would leave out most touch screens.
 * @param {PointerEvent} press
 * @param {object} drag
 * @param {HTMLElement} drag.source
 * @param {HTMLElement} drag.area
 * @param {() => {place: Place, edge: DOMRect}[]} drag.gaps where they are on screen
 * @param {(place: Place | undefined) => unknown} drag.drop
 */
export function followDrag(press, { source, area, gaps, drop }) {
  if (press.button !== 0) return;
  const ended = new AbortController();
  const ghost = h("div", { class: "dragged", "aria-hidden": true, inert: true }, source.cloneNode(true));
  const marker = h("div", "drop-marker");
  /** @type {Place | undefined} */
  let target;
  // On a narrow screen the blocks stand side by side, and a gap is at the left of one rather than above it.
  const inRows = getComputedStyle(area).display === "flex";
  /** @type {(edge: DOMRect, x: number, y: number) => number} */
  const distance = ({ left, top, height }, x, y) =>
    inRows ? Math.abs(left - x) + 10 * Math.abs(top + height / 2 - y) : Math.abs(top - y);

  const move = (/** @type {PointerEvent} */ { clientX: x, clientY: y }) => {
    if (!ghost.isConnected) {
      if (Math.hypot(x - press.clientX, y - press.clientY) < SLACK) return;
      document.body.append(ghost, marker);
      source.classList.add("lifted");
    }
    ghost.style.translate = `${x - 24}px ${y - 18}px`;
    const { left, right, top, bottom } = area.getBoundingClientRect();
    const over = x > left - 24 && x < right + 24 && y > top - 12 && y < bottom + 24;
    const [nearest] = over ? gaps().sort((a, b) => distance(a.edge, x, y) - distance(b.edge, x, y)) : [];
    target = nearest?.place;
    marker.hidden = !nearest;
    ghost.classList.toggle("leaving", !nearest && area.contains(source));
    if (!nearest) return;
    const { edge } = nearest;
    const size = inRows ? { height: `${edge.height}px` } : { width: `${edge.width}px` };
    Object.assign(marker.style, size, { translate: `${edge.left}px ${edge.top}px` });
  };
  const end = (/** @type {PointerEvent} */ { type }) => {
    // A drag that ends where it began must not also count as a click.
    const dragged = ghost.isConnected;
    if (dragged)
      addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal: AbortSignal.timeout(0) });
    ended.abort();
    ghost.remove();
    marker.remove();
    source.classList.remove("lifted");
    if (dragged && type === "pointerup") drop(target);
  };
  addEventListener("pointermove", move, { signal: ended.signal });
  addEventListener("pointerup", end, { signal: ended.signal });
  addEventListener("pointercancel", end, { signal: ended.signal });
}
