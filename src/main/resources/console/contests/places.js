/** @import {Contest} from "botyard-api" */
/** @import {Place, Ranking} from "./ranking.js" */
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { formatOf } from "./format.js";
import { entrantName } from "./words.js";

/** The most places on a page, tried in this order until every name fits. */
const PAGE_SIZES = [42, 24, 20, 16, 12, 8];
const FEWEST_ROWS = 6;
/** The smallest type for a name that the back of a room can read, as a share of the screen's height. */
const SMALLEST_TYPE = 1 / 40;

/**
 * Deals the standings into as few pages as show every name whole. The pages differ by one place at most.
 * @param {HTMLElement} board where a page will be shown, and the pages are measured meanwhile
 * @param {Contest} contest
 * @param {Ranking} ranking
 * @returns {HTMLElement[]}
 */
export function pagesOfPlaces(board, contest, { places, ranked }) {
  const best = Math.max(0, ...places.map(({ score = 0 }) => score));
  const scoreName = formatOf(contest).duels?.scoreName;
  const items = places.map((place) => (ranked ? item(place, best, scoreName) : h("li", {}, holder(place))));
  const names = items.flatMap((li) => /** @type {HTMLElement[]} */ ([...li.querySelectorAll(".holder")]));
  /** @type {HTMLElement[]} */
  let pages = [];
  for (const most of PAGE_SIZES) {
    pages = deal(items, Math.ceil(items.length / most));
    fill(board, pages);
    if (shrinkToFit(names, SMALLEST_TYPE * Math.min(innerHeight, 0.75 * innerWidth))) return pages;
  }
  shrinkToFit(names, 1);
  return pages;
}

/**
 * Makes the type of each box smaller until its text fits, but no smaller than so many pixels.
 * @param {HTMLElement[]} boxes
 * @param {number} least
 * @returns {boolean} whether all fit
 */
export function shrinkToFit(boxes, least) {
  for (const { style } of boxes) style.fontSize = "";
  const overflows = (/** @type {HTMLElement} */ box) =>
    box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
  for (let cut = boxes.filter(overflows); cut.length; cut = cut.filter(overflows)) {
    // All are measured before any is changed, so that a step costs one layout.
    const sizes = cut.map((box) => parseFloat(getComputedStyle(box).fontSize));
    if (sizes.some((size) => size < least + 0.1)) return false;
    cut.forEach(({ style }, index) => (style.fontSize = `${Math.max(least, 0.93 * sizes[index])}px`));
  }
  return true;
}

/**
 * @param {HTMLElement[]} items
 * @param {number} count of pages
 */
function deal(items, count) {
  const size = Math.ceil(items.length / count);
  const columns = size > 24 ? 3 : Math.ceil(size / 12);
  const start = (/** @type {number} */ page) => Math.ceil((page * items.length) / count);
  return Array.from({ length: count }, (_, page) => {
    const list = h("ol", { class: "places", "aria-label": "Standings" }, items.slice(start(page), start(page + 1)));
    list.style.setProperty("--columns", String(columns));
    list.style.setProperty("--rows", String(Math.max(FEWEST_ROWS, Math.ceil(size / columns))));
    return list;
  });
}

/** @param {Place} place */
const holder = ({ entrant }) => h("span", "holder", entrantName(entrant));

/**
 * @param {Place} place
 * @param {number} best the score that fills a bar
 * @param {string} [scoreName] of what decides between equal points in duels
 */
function item(place, best, scoreName) {
  const leads = place.rank === 1 && best > 0;
  const element = h(
    "li",
    leads ? "leads" : "",
    h("b", "rank", place.rank ?? "–"),
    holder(place),
    leads && icon("trophy"),
    scoreName && place.ore !== undefined && h("small", {}, `${place.ore} ${scoreName}`),
    h("b", "score", place.shownScore),
  );
  element.style.setProperty("--share", `${best && (100 * (place.score ?? 0)) / best}%`);
  return element;
}
