/** @import {Child} from "./dom.js" */
/** @import {Options} from "../api/client.js" */
import { get } from "../api/client.js";
import { pause } from "../api/pause.js";
import { Problem, isCancellation } from "../api/problem.js";
import { button } from "./controls.js";
import { h, refill } from "./dom.js";
import { empty, explain, loading, notice } from "./feedback.js";
import { keepingPlace } from "./keeping.js";

/**
 * Shows something that is fetched, with its loading and error states, and fetches it again while the tab is visible.
 * @template T
 * @param {{signal: AbortSignal, everySeconds?: number}} options
 * @param {() => Promise<T>} fetch
 * @param {(data: T) => Child} draw
 */
export function fetched({ signal, everySeconds }, fetch, draw) {
  const element = h("div", { class: "stack", tabindex: -1 }, loading());
  let latest = 0;
  let drawn = false;
  const refresh = async () => {
    const request = ++latest;
    try {
      const data = await fetch();
      if (request !== latest) return;
      keepingPlace(element, () => refill(element, data, () => draw(data)));
      drawn = true;
    } catch (error) {
      if (isCancellation(error) || request !== latest) return;
      // What is shown is better than an error that the next refresh will mend.
      if (drawn && everySeconds && error instanceof Problem && error.passing) return;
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
 * The first items of a paged list, as if they had come in one page.
 * @param {string} path
 * @param {Options} options
 * @param {number} count
 */
export async function firstItems(path, options, count) {
  /** @type {{items: unknown[], nextCursor?: string}} */
  let page = { items: [] };
  do {
    const { items, nextCursor: cursor } = page;
    const query = { ...options.query, cursor, limit: Math.min(100, count - items.length) };
    page = await get(path, { ...options, query });
    page.items.unshift(...items);
  } while (page.nextCursor && page.items.length < count);
  return page;
}

/** @type {(path: string, options: Options) => Promise<any[]>} Every item of a paged list. */
export const allItems = async (path, options) => (await firstItems(path, options, Infinity)).items;

/**
 * A paged list that grows on request.
 * @template {{items: unknown[]}} Page
 * @template Item
 * @param {string} path
 * @param {{signal: AbortSignal, query?: Options["query"], size: number, everySeconds?: number, whenEmpty?: string}} options
 * @param {(items: Item[], page: Page) => Child} draw
 */
export function listing(path, options, draw) {
  let count = options.size;
  const drawPage = (/** @type {Page} */ page) =>
    options.whenEmpty && !page.items.length ? empty(options.whenEmpty) : draw(/** @type {Item[]} */ (page.items), page);
  const showMore = () => {
    count += Math.max(options.size, 10);
    return element.refresh();
  };
  /** @type {ReturnType<typeof fetched>} */
  const element = fetched(
    options,
    () => firstItems(path, options, count),
    (page) => [
      h("div", "scrolls", drawPage(/** @type {Page} */ (page))),
      page.nextCursor && button("Show more", { kind: "quiet small" }, showMore),
    ],
  );
  return element;
}
