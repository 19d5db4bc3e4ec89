/** @import {Evaluation, PairedDifference, PlayedGame, ScoreSummary} from "botyard-api" */
import { ending } from "../play/words.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/feedback.js";
import { figureItems } from "../ui/table.js";
import { counted, figure, label, prose, span } from "../ui/words.js";
import { histogram } from "./histogram.js";

/** @typedef {(game: {seed: string, seat?: number}) => unknown} Watch */

/**
 * A finished evaluation.
 * @param {Evaluation} evaluation
 * @param {string | undefined} bot the opponent, if the games were duels
 * @param {Watch} watch
 */
export function evaluationReport(evaluation, bot, watch) {
  const { type } = evaluation;
  const summary = /** @type {ScoreSummary} */ (evaluation.summary);
  const { games } = summary;
  const endings = Object.entries(summary.endings)
    .sort(([, a], [, b]) => b - a)
    .map(([reason, count]) =>
      h(
        "li",
        {},
        h("span", {}, ending(type, reason)),
        h("progress", { value: count, max: games, "aria-hidden": true }),
        h("b", {}, `${figure((100 * count) / games, 1)}%`),
      ),
    );
  const errors = summary.errors.map(({ line, detail, count, ...game }) =>
    notice(
      "error",
      `Line ${line}, in ${counted(count, "game")}: `,
      prose(detail),
      " ",
      button("Watch one", { kind: "small", icon: "play" }, () => watch(game)),
    ),
  );
  return [
    evaluation.difference && comparison(evaluation.difference),
    h(
      "dl",
      "figures",
      figureItems(bot ? duelFigures(/** @type {Required<ScoreSummary>} */ (summary), bot) : scoreFigures(summary)),
    ),
    h(
      "div",
      "columns",
      histogram(summary),
      h(
        "div",
        "stack",
        h("h3", {}, `How the ${counted(games, "game")} ended`),
        h("ul", "shares", endings),
        examples(bot ? "Worst losses" : "Worst games", type, summary.worst, watch),
        examples(bot ? "Best wins" : "Best games", type, summary.best, watch),
      ),
    ),
    ...errors,
  ];
}

/** @param {ScoreSummary} summary */
function scoreFigures({ mean, interval, median, min, max }) {
  return {
    Mean: figure(mean, 1),
    "95% interval": span(interval),
    Median: figure(median, median % 1 ? 1 : 0),
    Range: `${figure(min)} to ${figure(max)}`,
  };
}

/**
 * @param {Required<ScoreSummary>} summary
 * @param {string} bot
 */
function duelFigures(
  { wins, ties, losses, winRate, winRateInterval: { low, high }, meanMargin, marginInterval, mean },
  bot,
) {
  const rough = (/** @type {string} */ range) => h("small", { title: "95% interval" }, ` (${range})`);
  return {
    [`Win rate against ${label(bot)}`]: [
      `${figure(100 * winRate, 1)}%`,
      rough(span({ low: 100 * low, high: 100 * high })),
    ],
    "Won–tied–lost": [wins, ties, losses].map((count) => figure(count)).join("–"),
    "Mean margin": [signed(meanMargin), rough(span(marginInterval))],
    "Mean score": figure(mean, 1),
  };
}

/** @type {(value: number) => string} */
const signed = (value) => `${value > 0 ? "+" : ""}${figure(value, 1)}`;

/**
 * @param {string} title
 * @param {string} type
 * @param {PlayedGame[]} games
 * @param {Watch} watch
 */
function examples(title, type, games, watch) {
  if (!games.length) return undefined;
  const buttons = games.map((game) => {
    const { seed, score, opponentScore, reason } = game;
    const text = opponentScore === undefined ? counted(score, "point") : `${score} to ${opponentScore}`;
    const element = button(text, { kind: "small", icon: "play" }, () => watch(game));
    element.title = `${ending(type, reason)}. Watch the game with the seed ${seed}`;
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
  const detail = `: ${signed(mean)} points a game (${span(interval)}). It did better in ${counted(better, "game")} and worse in ${figure(worse)}.`;
  return notice(interval.low > 0 ? "check" : "warning", h("b", {}, verdict), detail);
}
