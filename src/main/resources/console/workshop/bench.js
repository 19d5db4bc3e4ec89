/** @import {GameType, ProgramRequest, Turn} from "botyard-api" */
/** @import {GameFacts} from "../play/words.js" */
/** @import {Viewer} from "../shell/game-modules.js" */
/** @import {Page} from "../shell/router.js" */
/** @import {Ranking} from "./leaderboard-entry.js" */
import { remember } from "../api/storage.js";
import { forPlayers } from "../players/for-players.js";

/**
 * @typedef {Viewer & {load: (turns: Turn[], game: GameFacts) => void, turnsShown: number, showTurns: (count: number) => void}} RunViewer
 */

/**
 * What the workshop needs to know of a game with scripts.
 * @typedef {object} Bench
 * @property {string} type as the API spells it
 * @property {new (type: GameType, game: GameFacts, turns: Turn[], signal: AbortSignal) => RunViewer} Viewer
 * @property {(source: string) => ProgramRequest} program a script, as the API takes it
 * @property {string} storageName under which the browser keeps the script
 * @property {Ranking} ranking where a script is entered
 */

/**
 * The editor is most of the console's weight, so only this page loads it.
 * @type {(bench: Bench) => Page}
 */
export const workshopOf = (bench) =>
  forPlayers(async (visit) => (await import("./workshop-page.js")).workshopPage(bench, visit));

/**
 * Pupils share computers, so each player has a script of their own.
 * @type {(bench: Bench, playerId: string | undefined) => string}
 */
export const scriptKey = ({ storageName }, playerId) => `${storageName}.${playerId}`;

/** @type {(bench: Bench, playerId: string) => void} */
export const forgetScript = (bench, playerId) => void remember(scriptKey(bench, playerId), null);
