/** @import {Contest} from "botyard-api" */
import { gameMember } from "../api/catalogue.js";
import { moduleOf } from "../shell/game-modules.js";

/**
 * @typedef {Extract<Contest[keyof Contest], {rounds: number}> & {scoreName: string}} Duels
 * @typedef {Omit<Extract<Contest[keyof Contest], {games: number}>, "rules"> & {rated: boolean}} Scored
 */

/**
 * A contest's settings, under the name of its format. The contest itself tells which, so no module is needed.
 * Scripts are `rated` if they play each other, and are otherwise scored by their mean.
 * @param {Contest} contest
 * @returns {{duels?: Duels, scored?: Scored}}
 */
export function formatOf(contest) {
  const settings = gameMember(contest);
  if (!("format" in settings)) return { scored: { ...settings, rated: false } };
  const { games, openScripts = false } = settings;
  if (games) return { scored: { ...settings, games, openScripts, rated: true } };
  return { duels: { ...settings, scoreName: moduleOf(contest.type)?.duels?.scoreName ?? "score" } };
}
