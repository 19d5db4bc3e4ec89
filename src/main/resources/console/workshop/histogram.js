/** @import {ScoreSummary} from "botyard-api" */
import { h } from "../ui/dom.js";
import { counted, figure, unseen } from "../ui/words.js";

/**
 * How many games reached which scores.
 * @param {ScoreSummary} summary
 */
export function histogram({ histogram: bins }) {
  const tallest = Math.max(...bins.map(({ count }) => count));
  const labelEvery = Math.ceil(bins.length / 5);
  const bars = bins.map(({ from, to, count }, index) => {
    const words = `${from === to ? from : `${from} to ${to}`} points: ${counted(count, "game")}`;
    const bar = h("span", { class: "bar", "aria-hidden": true }, count === tallest && h("small", {}, figure(count)));
    bar.style.height = count ? `max(2px, ${(100 * count) / tallest}%)` : "0";
    const tick = index % labelEvery === 0 && h("small", { class: "tick", "aria-hidden": true }, figure(from));
    return h("li", { title: words }, bar, tick, unseen(words));
  });
  return h("figure", "histogram", h("figcaption", {}, "Games by score"), h("ol", {}, bars));
}
