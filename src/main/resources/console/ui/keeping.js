/**
 * Redraws an element, and puts the keyboard's focus and the selection back where they were.
 * @param {HTMLElement} element takes the focus itself if the control is gone
 * @param {() => void} redraw
 */
export function keepingPlace(element, redraw) {
  const restoreFocus = noteFocus(element);
  const restoreSelection = noteSelection(element);
  redraw();
  restoreFocus();
  restoreSelection();
}

/** @param {HTMLElement} element */
function noteFocus(element) {
  const nameOf = (/** @type {Element} */ control) =>
    control.getAttribute("href") ?? control.ariaLabel ?? control.textContent;
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  return () => {
    if (!focused || focused.isConnected) return;
    const controls = /** @type {HTMLElement[]} */ ([...element.querySelectorAll("a, button")]);
    (controls.find((control) => nameOf(control) === nameOf(focused)) ?? element).focus({ preventScroll: true });
  };
}

/** @param {HTMLElement} element */
function noteSelection(element) {
  const selection = getSelection();
  if (!selection?.anchorNode || !selection.focusNode || selection.isCollapsed) return () => {};
  const { anchorNode, anchorOffset, focusNode, focusOffset } = selection;
  const [findAnchor, findFocus] = [anchorNode, focusNode].map((node) => noteNode(element, node));
  return () => {
    if (anchorNode.isConnected && focusNode.isConnected) return;
    const [anchor, focus] = [findAnchor(), findFocus()];
    if (anchor && focus) selection.setBaseAndExtent(anchor, anchorOffset, focus, focusOffset);
  };
}

/**
 * Gives a way to find a node's twin after the redraw: an equal node, in a link to the same place.
 * @param {HTMLElement} element
 * @param {Node} node
 */
function noteNode(element, node) {
  if (!element.contains(node)) return () => node;
  const linkOf = (/** @type {Node} */ { parentElement }) => parentElement?.closest("a")?.href;
  const link = linkOf(node);
  const twins = () =>
    [...element.querySelectorAll("*")]
      .flatMap(({ childNodes }) => /** @type {Node[]} */ ([...childNodes]))
      .filter((other) => other.isEqualNode(node) && linkOf(other) === link);
  const place = twins().indexOf(node);
  return () => twins()[place];
}
