/** @import {Contest} from "botyard-api" */
import { gameMember } from "../api/catalogue.js";
import { moduleOf } from "../shell/game-modules.js";

/**
 * @typedef {Extract<Contest[keyof Contest], {rounds: number}> & {scoreName: string}} Duels
 * @typedef {Extract<Contest[keyof Contest], {games: number}>} Scored
 */

/**
 * A contest's settings, under the name of its format. The contest itself tells which, so no module is needed.
 * @param {Contest} contest
 * @returns {{duels?: Duels, scored?: Scored}}
 */
export function formatOf(contest) {
  const settings = gameMember(contest);
  if ("games" in settings) return { scored: settings };
  return { duels: { ...settings, scoreName: moduleOf(contest.type)?.duels?.scoreName ?? "score" } };
}
