// Finding and making elements. What Botyard sends is only ever set as text.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {Partial<HTMLElement>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} name such as `turn_limit` */
export const words = (name) => name.replaceAll("_", " ");

/** @param {unknown} [error] none clears the last one */
export function complain(error) {
  element("problem").textContent = error instanceof Error ? error.message : "";
}

/**
 * @param {HTMLElement} button
 * @param {() => Promise<unknown>} action
 */
export function onClick(button, action) {
  button.onclick = () => action().then(() => complain(), complain);
  return button;
}
