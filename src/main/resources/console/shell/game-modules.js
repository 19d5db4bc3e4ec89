/** @import {GameType, Snapshot, Turn} from "botyard-api" */
/** @import {LiveGame} from "../api/live-game.js" */
/** @import {Leaderboard} from "../play/leaderboard.js" */
/** @import {GameFacts} from "../play/words.js" */
/** @import {Playhead} from "../playback/playhead.js" */
/** @import {Look} from "../ui/controls.js" */
/** @import {Page} from "./router.js" */
import { gameTypes } from "../api/catalogue.js";

/**
 * @typedef {{stage: Element, side?: Element, playhead: Playhead, update: (game: GameFacts, turns: Turn[]) => void}} Viewer
 * @typedef {(text: string, look: Look, action: () => unknown) => HTMLElement} StartButton signs a newcomer up first
 * @typedef {{poster: SVGElement, pitch: string, main: HTMLElement[], others: HTMLElement[]}} HomeCard
 */

/**
 * All that shared code knows of a game.
 * @template {Viewer} [V=any]
 * @typedef {object} GameModule
 * @property {string} type as the API spells it
 * @property {new (type: GameType, game: GameFacts, turns: Turn[], signal: AbortSignal) => V} Viewer plays its turns
 * @property {(type: GameType, live: LiveGame, viewer: V, signal: AbortSignal) => Element} controls of the user's seats
 * @property {(type: GameType, start: StartButton) => HomeCard} homeCard
 * @property {string} teaser its clause in the home page's first sentence
 * @property {() => SVGElement} emblem its picture in lists
 * @property {(seat: number) => string} seatName
 * @property {(type: GameType, rules: any) => Element[]} [rules] how to play, with the numbers of the given rules
 * @property {(type: GameType) => Promise<void>} [guide] starts a first game that teaches it
 * @property {Record<string, number>} [liveRules] what it needs of the rules when people play it here
 * @property {(type: GameType, game: Snapshot) => HTMLElement | false} [onward] a result's button, in place of the usual one
 * @property {Record<string, string>} [endings] words for its own reasons of a result
 * @property {{scoreName: string, usualBot: string}} [duels] with two seats and a winner: rated duels and duel contests
 * @property {{editorPath: string, formerKey?: string}} [scripts] with scripts: a tab in the workshop, and contests of
 *   scripts; an earlier release kept the script in the browser, under `formerKey`
 * @property {Leaderboard} [leaderboard]
 * @property {Leaderboard} [arena] the ranking of its duel scripts
 * @property {Record<string, Page>} [pages] by path
 * @property {[text: string, path: string][]} [menu] its links in the header
 */

/** @type {GameModule[]} Complete when main.js runs, since the page loads each game's index.js before it. */
export const modules = [];

/**
 * @template {Viewer} V
 * @param {GameModule<V>} module
 */
export function register(module) {
  modules.push(module);
}

/** @param {string} type of a game, which the server may offer without a module for the console */
export function moduleOf(type) {
  return modules.find((module) => module.type === type);
}

/** The server's games that have a module, in the server's order. */
export async function offeredGames() {
  return (await gameTypes()).flatMap((type) => {
    const module = moduleOf(type.type);
    return module ? [{ type, module }] : [];
  });
}
