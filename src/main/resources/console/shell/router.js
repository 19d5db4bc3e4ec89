import { Problem, isCancellation, refusedWith } from "../api/problem.js";
import { button, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { explain, isSentence } from "../ui/failures.js";
import { loading } from "../ui/feedback.js";
import { setTitle } from "./title.js";

/**
 * @typedef {{id: string, query: URLSearchParams, signal: AbortSignal}} Visit the signal aborts when the user leaves
 * @typedef {(visit: Visit) => HTMLElement | Promise<HTMLElement>} Page
 */

/** @type {Record<string, Page>} */
let pages = {};
/** @type {AbortController | undefined} */
let visit;

/**
 * Pages live after the `#`, so that the server has one page to serve and every other path stays the API's.
 * @param {Record<string, Page>} table by path, where `*` stands for an id
 */
export function route(table) {
  pages = table;
  addEventListener("hashchange", () => show());
  show();
}

/** @param {string} path */
export function go(path) {
  if (location.hash === `#${path}`) show();
  else location.hash = path;
}

/**
 * Loads the console again at this path, which leaves nothing in memory.
 * @param {string} path
 */
export function restartAt(path) {
  visit?.abort();
  document.body.hidden = true;
  history.replaceState(null, "", `#${path}`);
  location.reload();
}

/** @param {string} path */
export function linkTo(path) {
  return `${location.origin}${location.pathname}#${path}`;
}

/** Builds the present page afresh. */
export async function show() {
  const first = !visit;
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const [path, query] = location.hash.replace(/^#?\/?/, "").split("?");
  const [section, id = "", ...rest] = path.split("/");
  const page = pages[`/${path}`] ?? pages[["", section, ...(id ? ["*"] : []), ...rest].join("/")] ?? missing;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#/${section}` ? "page" : null;
  }
  fill(main, loading());
  const content = await (async () => page({ id, query: new URLSearchParams(query), signal }))().catch(failed);
  if (signal.aborted) return;
  fill(main, content);
  setTitle(section ? main.querySelector("h1")?.textContent : undefined);
  scrollTo(0, 0);
  if (!first) main.focus({ preventScroll: true });
}

function missing() {
  return deadEnd("Nothing here", "This address leads nowhere. Check that the whole link was copied.");
}

/** @param {unknown} error */
function failed(error) {
  if (!(error instanceof Problem || isSentence(error) || isCancellation(error))) reportError(error);
  if (refusedWith(error, 404)) return deadEnd("Nothing here", explain(error));
  return deadEnd(
    "This page could not load",
    explain(error),
    button("Try again", {}, () => location.reload()),
  );
}

/**
 * @param {string} title
 * @param {import("../ui/dom.js").Child} cause
 * @param {HTMLElement} [remedy]
 */
function deadEnd(title, cause, remedy) {
  const ways = h("div", "row", linkButton("Go to the start", { kind: "primary" }, "#/"), remedy);
  return h("div", "card stack narrow", h("h1", {}, title), h("p", { role: "alert" }, cause), ways);
}
