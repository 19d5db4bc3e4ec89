/** @import {Child} from "./dom.js" */
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";

const MARGIN = 8;

/** @type {{owner: Element, subject: unknown, close: () => void} | undefined} */
let open;

/**
 * A button that explains what it shows. Unlike a `title`, it also works by touch and keyboard.
 * @param {Child} face
 * @param {Child | (() => Child)} content
 * @param {string} [kind] its class
 */
export function explainer(face, content, kind = "") {
  const element = h("button", { type: "button", class: `explainer ${kind}`, "aria-expanded": false }, face);
  element.addEventListener("click", () => explainAt(element, typeof content === "function" ? content() : content));
  return element;
}

/**
 * A question mark that explains what stands beside it.
 * @param {string} question its name for screen readers
 * @param {Child | (() => Child)} content
 */
export function helpButton(question, content) {
  const element = explainer(icon("help"), content, "button quiet square small");
  element.ariaLabel = element.title = question;
  return element;
}

/**
 * Opens a bubble beside an element, or closes the one that is open on the same subject. It leaves the focus alone, and
 * closes on the "Escape" key, on a press elsewhere, or when the focus moves.
 * @param {Element} owner
 * @param {Child} content
 * @param {{subject?: unknown, around?: () => DOMRect}} [part] if only a part of the owner is explained
 */
export function explainAt(owner, content, { subject, around = () => owner.getBoundingClientRect() } = {}) {
  const again = open?.owner === owner && open.subject === subject;
  open?.close();
  if (again) return;
  const bubble = h("div", { class: "explanation", popover: "manual", role: "status" });
  const closed = new AbortController();
  const expand = (/** @type {boolean} */ state) => owner.ariaExpanded && (owner.ariaExpanded = String(state));
  const close = () => {
    open = undefined;
    closed.abort();
    bubble.remove();
    expand(false);
  };
  open = { owner, subject, close };
  // All that is outside a modal dialog is inert.
  (owner.closest("dialog") ?? document.body).append(bubble);
  bubble.showPopover();
  fill(bubble, content);
  expand(true);

  // The page may scroll or change under it.
  const follow = () => {
    if (closed.signal.aborted) return;
    if (!owner.isConnected || !owner.getClientRects().length) return close();
    place(bubble, around());
    requestAnimationFrame(follow);
  };
  const leave = (/** @type {Event} */ event) => {
    if (!event.composedPath().some((target) => target === owner || target === bubble)) close();
  };
  const dismiss = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  };
  const options = { capture: true, signal: closed.signal };
  addEventListener("pointerdown", leave, options);
  addEventListener("focusin", leave, options);
  addEventListener("keydown", dismiss, options);
  follow();
}

/**
 * Below its subject if there is room, or else above, and always within the window.
 * @param {HTMLElement} bubble
 * @param {DOMRect} subject
 */
function place(bubble, { left, right, top, bottom }) {
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const x = Math.min((left + right - width) / 2, document.documentElement.clientWidth - width - MARGIN);
  const y = bottom + height + MARGIN < innerHeight ? bottom + MARGIN / 2 : top - height - MARGIN / 2;
  bubble.style.translate = `${Math.round(Math.max(MARGIN, x))}px ${Math.round(Math.max(MARGIN, y))}px`;
}
