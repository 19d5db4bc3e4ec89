/** @import {GameType, MiningRules, Term} from "botyard-api" */
import { counted } from "../../ui/words.js";

/** @param {MiningRules} rules */
export const duelGoal = (rules) =>
  `The first to ${counted(rules.pointLimit, "point")} wins, or else whoever leads after ${counted(rules.turnLimit, "turn")}. In a tie, both lose.`;

/**
 * The rules in a player's words, each said in one way wherever it comes up. Every number is the game's own.
 * @param {GameType} type
 * @param {MiningRules} rules
 */
export function lessons({ tiles = [] }, rules) {
  const ores = tiles.filter(({ points }) => points).map(({ name, points }) => `${name} ${points}`);
  return {
    goal: duelGoal(rules),
    scoring: `Face a rock with ore and mine it to score: ${ores.join(", ")}.`,
    secret:
      "Both players write their programs at the same time and in secret. Then both run, one block each at a time.",
    costs: `Blocks cost two things: a place in each turn’s budget of ${rules.blockBudget}, and energy whenever they run.`,
    energy: `Blocks take energy when they run. A robot gets ${rules.rechargeEnergy} back after each turn, and keeps what it has not used.`,
    failures: "A block that fails takes no energy, and the program goes on with the next.",
    first:
      "The robot that goes first acts first in each step of the coming turn, so it wins a race for a tile or for ore. The robots take turns at that.",
    effects: "The number on an effect says for how many more moves it lasts. Turning counts as a move.",
    clock: rules.turnSeconds ? `A turn has ${counted(rules.turnSeconds, "second")}.` : "There is no clock.",
    timeUp: "When time is up, your blocks run by themselves.",
  };
}

/**
 * @param {Term} term a block
 * @param {MiningRules} rules
 */
export function aboutBlock({ name, description, energyRule }, rules) {
  const onTheSpot = name === "left" || name === "right" ? " It only turns, and does not move." : "";
  return `${description}${onTheSpot}${energyRule ? ` Takes ${valueOf(energyRule, rules)} energy.` : ""}`;
}

/**
 * @param {Term} term what a chest holds
 * @param {MiningRules} rules
 */
export function aboutContents({ description, energyRule }, rules) {
  return energyRule
    ? `${description.replace(/\.$/, "")}: ${valueOf(energyRule, rules)}.`
    : `${description} It lasts for ${counted(rules.effectMovements, "move")}, and turning counts as one.`;
}

/** @param {{name: string, description: string, points?: number}} tile */
export function aboutTile({ description, points }) {
  return points ? `${description} Mining it scores ${counted(points, "point")}.` : description;
}

/** @type {(rule: string, rules: Record<string, unknown>) => string} */
export const valueOf = (rule, rules) => String(rules[rule]);
