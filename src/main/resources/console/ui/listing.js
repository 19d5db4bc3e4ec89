/** @import {Child} from "./dom.js" */
/** @import {Options} from "../api/client.js" */
import { get } from "../api/client.js";
import { pause } from "../api/pause.js";
import { isCancellation } from "../api/problem.js";
import { button } from "./controls.js";
import { h, refill } from "./dom.js";
import { explain, loading, notice } from "./feedback.js";

/**
 * Shows something that is fetched, with its loading and error states, and fetches it again while the tab is visible.
 * @template T
 * @param {{signal: AbortSignal, everySeconds?: number}} options
 * @param {() => Promise<T>} fetch
 * @param {(data: T) => Child} draw
 */
export function fetched({ signal, everySeconds }, fetch, draw) {
  const element = h("div", "stack", loading());
  let latest = 0;
  const refresh = async () => {
    const request = ++latest;
    try {
      const data = await fetch();
      if (request === latest) refill(element, data, () => draw(data));
    } catch (error) {
      if (isCancellation(error) || request !== latest) return;
      refill(element, String(error), () =>
        notice("error", explain(error), " ", button("Try again", { kind: "small" }, refresh)),
      );
    }
  };
  const repeat = async () => {
    await refresh();
    while (everySeconds) {
      await pause(1000 * everySeconds, signal);
      if (!document.hidden) await refresh();
    }
  };
  repeat().catch((error) => isCancellation(error) || reportError(error));
  return Object.assign(element, { refresh });
}

/**
 * The first items of a paged list.
 * @template Item
 * @param {string} path
 * @param {Options} options
 * @param {number} count
 * @returns {Promise<{items: Item[], more: boolean}>}
 */
export async function firstItems(path, options, count) {
  /** @type {Item[]} */
  const items = [];
  /** @type {string | undefined} */
  let cursor;
  do {
    const query = { ...options.query, cursor, limit: Math.min(100, count - items.length) };
    /** @type {{items: Item[], nextCursor?: string}} */
    const page = await get(path, { ...options, query });
    items.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor && items.length < count);
  return { items, more: cursor !== undefined };
}

/**
 * A paged list that grows on request.
 * @template Item
 * @param {string} path
 * @param {{signal: AbortSignal, query?: Options["query"], size: number, everySeconds?: number}} options
 * @param {(items: Item[]) => Child} draw
 */
export function listing(path, options, draw) {
  let count = options.size;
  const showMore = () => {
    count += Math.max(options.size, 10);
    return element.refresh();
  };
  /** @type {ReturnType<typeof fetched>} */
  const element = fetched(
    options,
    () => firstItems(path, options, count),
    ({ items, more }) => [
      h("div", "scrolls", draw(items)),
      more && button("Show more", { kind: "quiet small" }, showMore),
    ],
  );
  return element;
}
