/**
 * Listens for shortcuts on the whole page, except while the user types or a dialog is open. A field with
 * `data-shortcuts` leaves them to the page.
 * @param {AbortSignal} signal
 * @param {(event: KeyboardEvent) => (() => unknown) | undefined} actionFor
 */
export function shortcuts(signal, actionFor) {
  const listener = (/** @type {KeyboardEvent} */ event) => {
    const [target] = event.composedPath();
    const typing =
      target instanceof Element &&
      !target.hasAttribute("data-shortcuts") &&
      target.closest("input:not([type=checkbox], [type=range]), select, textarea, [contenteditable], dialog");
    const action = typing || event.defaultPrevented ? undefined : actionFor(event);
    if (action) {
      event.preventDefault();
      action();
    }
  };
  addEventListener("keydown", listener, { signal });
}

/**
 * Whether the key was pressed without Ctrl, Alt or Command, which belong to the browser.
 * @param {KeyboardEvent | MouseEvent} event
 */
export function isPlain(event) {
  return !event.ctrlKey && !event.altKey && !event.metaKey;
}
