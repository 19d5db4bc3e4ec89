/** @import {Evaluation, PairedDifference, PlayedGame, ScoreSummary} from "botyard-api" */
import { ending } from "../../play/words.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/feedback.js";
import { figureItems } from "../../ui/table.js";
import { counted, figure, prose, span } from "../../ui/words.js";
import { histogram } from "./histogram.js";

/**
 * A finished evaluation.
 * @param {Evaluation} evaluation
 * @param {(seed: string) => unknown} watch
 */
export function evaluationReport(evaluation, watch) {
  const summary = /** @type {ScoreSummary} */ (evaluation.summary);
  const { mean, interval, median, min, max, games } = summary;
  const figures = {
    Mean: figure(mean, 1),
    "95% interval": span(interval),
    Median: figure(median, median % 1 ? 1 : 0),
    Range: `${figure(min)} to ${figure(max)}`,
  };
  const endings = Object.entries(summary.endings)
    .sort(([, a], [, b]) => b - a)
    .map(([reason, count]) =>
      h(
        "li",
        {},
        h("span", {}, ending("escape", reason)),
        h("progress", { value: count, max: games, "aria-hidden": true }),
        h("b", {}, `${figure((100 * count) / games, 1)}%`),
      ),
    );
  const errors = summary.errors.map(({ line, detail, count, seed }) =>
    notice(
      "error",
      `Line ${line}, in ${counted(count, "game")}: `,
      prose(detail),
      " ",
      button("Watch one", { kind: "small", icon: "play" }, () => watch(seed)),
    ),
  );
  return [
    evaluation.difference && comparison(evaluation.difference),
    h("dl", "figures", figureItems(figures)),
    h(
      "div",
      "columns",
      histogram(summary),
      h(
        "div",
        "stack",
        h("h3", {}, `How the ${counted(games, "game")} ended`),
        h("ul", "shares", endings),
        examples("Worst games", summary.worst, watch),
        examples("Best games", summary.best, watch),
      ),
    ),
    ...errors,
  ];
}

/**
 * @param {string} title
 * @param {PlayedGame[]} games
 * @param {(seed: string) => unknown} watch
 */
function examples(title, games, watch) {
  const buttons = games.map(({ seed, score, reason }) => {
    const element = button(counted(score, "point"), { kind: "small", icon: "play" }, () => watch(seed));
    element.title = `${ending("escape", reason)}. Watch the game with the seed ${seed}`;
    return element;
  });
  return h(
    "div",
    { class: "examples", role: "group", "aria-label": title },
    h("h3", {}, title),
    h("div", "row", buttons),
  );
}

/** @param {PairedDifference} difference */
function comparison({ mean, interval, better, worse }) {
  const verdict =
    interval.low > 0
      ? "Better than the last script"
      : interval.high < 0
        ? "Worse than the last script"
        : "No clear difference from the last script";
  const detail = `: ${mean > 0 ? "+" : ""}${figure(mean, 1)} points a game (${span(interval)}). It scored more in ${counted(better, "game")} and less in ${figure(worse)}.`;
  return notice(interval.low > 0 ? "check" : "warning", h("b", {}, verdict), detail);
}
