/** Stands in when the browser refuses to store, so that the page still works until it is closed. */
const unstored = new Map();
const PREFIX = "botyard.";
let closed = false;

/**
 * @param {string} name
 * @returns {any} null if nothing is kept
 */
export function recall(name) {
  if (unstored.has(name)) return unstored.get(name);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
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
  if (closed) return false;
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unstored.delete(name);
    return true;
  } catch {
    unstored.set(name, value);
    return false;
  }
}

/** @param {(name: string) => boolean} chosen */
export function forgetAll(chosen) {
  const names = [...unstored.keys()];
  try {
    names.push(...Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])));
  } catch {
    // A browser that refuses to store has nothing more to forget.
  }
  for (const name of names.filter(chosen)) remember(name, null);
}

/** Nothing is kept from here on, so that a late save cannot undo signing out. */
export function closeStorage() {
  closed = true;
}
