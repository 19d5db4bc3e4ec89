/** @import {GameType, ProgramRequest, Turn} from "botyard-api" */
/** @import {GameFacts} from "../play/words.js" */
/** @import {Viewer} from "../shell/game-modules.js" */
/** @import {Page} from "../shell/router.js" */
/** @import {Ranking} from "./leaderboard-entry.js" */
import { forPlayers } from "../players/for-players.js";

/**
 * @typedef {Viewer & {load: (turns: Turn[], game: GameFacts) => void, turnsShown: number, showTurns: (count: number) => void}} RunViewer
 */

/** @typedef {{title: string, source: string}} Example */

/**
 * What the workshop needs to know of a game with scripts.
 * @typedef {object} Bench
 * @property {string} type as the API spells it
 * @property {new (type: GameType, game: GameFacts, turns: Turn[], signal: AbortSignal) => RunViewer} Viewer
 * @property {(source: string) => ProgramRequest} program a script, as the API takes it
 * @property {(rules: any) => {goal: string, facts: string[]}} briefing what a newcomer must know, with code in backquotes
 * @property {string} seedDecides the end of "The same seed always gives the same …"
 * @property {Example[]} examples
 * @property {Ranking} ranking where a script is entered
 */

/**
 * The editor is most of the console's weight, so only this page loads it.
 * @type {(bench: Bench) => Page}
 */
export const workshopOf = (bench) =>
  forPlayers(async (visit) => (await import("./workshop-page.js")).workshopPage(bench, visit));
