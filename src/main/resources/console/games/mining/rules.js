/** @import {GameType, MiningRules} from "botyard-api" */
import { h } from "../../ui/dom.js";
import { blockLegend, chestLegend, markLegend, tileLegend } from "./legend.js";
import { lessons } from "./lessons.js";

/**
 * How to play, for the page of rules.
 * @param {GameType} type
 * @param {MiningRules} rules
 */
export function duelRules(type, rules) {
  const told = lessons(type, rules);
  const section = (/** @type {string} */ title, /** @type {string[]} */ ...texts) => [
    h("h3", {}, title),
    ...texts.map((text) => h("p", {}, text)),
  ];
  const chests = chestLegend(type, rules) || [];
  return [
    ...section("How to win", `${told.scoring} ${told.goal}`),
    ...section("A turn", `${told.secret} ${told.clock} ${rules.turnSeconds ? told.timeUp : ""}`, told.first),
    ...section(
      "Blocks",
      told.costs,
      `Each robot starts with ${rules.startEnergy} energy. ${told.energy}`,
      told.failures,
    ),
    blockLegend(type, rules),
    ...section("While you build"),
    markLegend(0),
    ...section("The board"),
    tileLegend(type.tiles ?? []),
    ...chests,
    h("p", {}, told.effects),
  ];
}
