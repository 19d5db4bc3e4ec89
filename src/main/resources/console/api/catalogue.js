/** @import {GameType, GameTypePage} from "botyard-api" */
import { get } from "./client.js";

/** @type {GameType[] | undefined} */
let types;

/** All that the console knows about the games' rules and words. */
export async function gameTypes() {
  types ??= /** @type {GameTypePage} */ (await get("/game-types")).items;
  return types;
}

/** @param {string} name */
export async function gameType(name) {
  const type = (await gameTypes()).find(({ type }) => type === name);
  if (!type) throw new Error(`This server has no game called “${name}”.`);
  return type;
}

/** @type {(type: string) => string | undefined} A game's title, once `gameTypes` has answered. */
export const gameName = (type) => types?.find((each) => each.type === type)?.name;

/**
 * The member of an answer that is named after its game.
 * @param {{type: string}} answer
 */
export function gameMember(answer) {
  return /** @type {Record<string, any>} */ (answer)[answer.type] ?? {};
}

/**
 * @param {{name: string, description: string}[] | undefined} terms
 * @param {string | undefined} name
 */
export function meaning(terms, name) {
  return terms?.find((term) => term.name === name)?.description ?? "";
}
