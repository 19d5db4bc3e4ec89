/** @type {string | null | undefined} */
let page;
/** @type {{text: string, signal: AbortSignal} | undefined} */
let news;

/** @param {string | null | undefined} heading of the page that is shown */
export function setTitle(heading) {
  page = heading;
  draw();
}

/**
 * Puts something first in the tab's title, where it is seen from another tab.
 * @param {string | undefined} text nothing takes it away
 * @param {AbortSignal} signal of the page that it belongs to
 */
export function setNews(text, signal) {
  if (signal.aborted) return;
  news = text ? { text, signal } : undefined;
  draw();
}

function draw() {
  document.title = [!news?.signal.aborted && news?.text, page, "Botyard"].filter(Boolean).join(" · ");
}
