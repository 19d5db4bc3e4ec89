/** @import {PlayedGame, ScoreSummary} from "botyard-api" */
/** @import {Comparison, Report} from "./versions.js" */
import { ending, scriptError } from "../play/words.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/feedback.js";
import { figureItems } from "../ui/table.js";
import { counted, figure, label, span } from "../ui/words.js";
import { histogram } from "./histogram.js";
import { versionName } from "./versions.js";

/** @typedef {(game: {seed: string, seat?: number}) => unknown} Watch */

/**
 * A finished evaluation.
 * @param {string} type
 * @param {Report} report
 * @param {Watch} [watch] absent if its games cannot be played here
 */
export function evaluationReport(type, report, watch) {
  const { summary, bot } = report;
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
      scriptError({ line, count, detail }),
      " ",
      watch && button("Watch one", { kind: "small", icon: "play" }, () => watch(game)),
    ),
  );
  return [
    report.comparison && verdict(report, report.comparison),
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
        watch && examples(bot ? "Worst losses" : "Worst games", type, summary.worst, watch),
        watch && examples(bot ? "Best wins" : "Best games", type, summary.best, watch),
      ),
    ),
    ...errors,
  ];
}

/**
 * A report in one line.
 * @param {Report} report
 * @param {string} presentRules
 */
export function reportSummary({ summary: { games, mean, winRate = 0, errors, endings }, bot, rules }, presentRules) {
  const result = bot
    ? `Wins ${figure(100 * winRate, 1)}% of ${counted(games, "game")} against ${label(bot)}`
    : `Mean ${figure(mean, 1)} in ${counted(games, "game")}`;
  const failures = endings.script_error ? `, with errors in ${figure(endings.script_error)}` : ", with errors";
  return `${result}${rules === presentRules ? "" : " under other rules"}${errors.length ? failures : ""}.`;
}

/** @type {(comparison: Comparison) => boolean} */
export const isClear = ({ difference: { interval } }) => interval.low > 0 || interval.high < 0;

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

/**
 * @param {Report} report
 * @param {Comparison} comparison
 */
function verdict({ summary, baseline = 0, bot }, comparison) {
  const { mean, interval, better, worse } = comparison.difference;
  const relation = !isClear(comparison) ? "No clear difference from" : mean > 0 ? "Better than" : "Worse than";
  const means = bot
    ? `a mean margin of ${signed(summary.meanMargin ?? 0)} against ${signed(comparison.meanMargin ?? 0)}`
    : `a mean of ${figure(summary.mean, 1)} against ${figure(comparison.mean, 1)}`;
  return notice(
    interval.low > 0 ? "check" : "warning",
    h("b", {}, `${relation} ${versionName({ number: baseline })}`),
    `: ${means}, on the same ${counted(summary.games, "game")}. That is ${signed(mean)} points a game (${span(interval)}).`,
    ` It did better in ${counted(better, "game")} and worse in ${figure(worse)}.`,
  );
}
