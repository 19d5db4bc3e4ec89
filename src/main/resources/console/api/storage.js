/** Stands in when the browser refuses to store, so that the page still works until it is closed. */
const unstored = new Map();

/**
 * @param {string} name
 * @returns {any} null if nothing is kept
 */
export function recall(name) {
  if (unstored.has(name)) return unstored.get(name);
  try {
    return JSON.parse(localStorage.getItem(`botyard.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Keeps a value across reloads. Null forgets it.
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} whether the browser took it
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`botyard.${name}`);
    else localStorage.setItem(`botyard.${name}`, JSON.stringify(value));
    unstored.delete(name);
    return true;
  } catch {
    unstored.set(name, value);
    return false;
  }
}
