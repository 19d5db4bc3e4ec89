/** @import {Profile} from "botyard-api" */
import { gameName, gameTypes } from "../api/catalogue.js";
import { get } from "../api/client.js";
import { h } from "../ui/dom.js";
import { empty } from "../ui/feedback.js";
import { fetched } from "../ui/listing.js";
import { figureItems } from "../ui/table.js";
import { figure } from "../ui/words.js";

/**
 * @param {string} playerId
 * @param {AbortSignal} signal
 * @returns {Promise<Profile>}
 */
export async function fetchProfile(playerId, signal) {
  await gameTypes();
  return get(`/players/${encodeURIComponent(playerId)}`, { signal });
}

/** @type {(playerId: string, signal: AbortSignal) => HTMLElement} */
export const record = (playerId, signal) => fetched({ signal }, () => fetchProfile(playerId, signal), recordOf);

/**
 * A player's rating and results in each game.
 * @param {Profile} profile
 */
export function recordOf({ ratings, results }) {
  const played = results.filter(({ games }) => games > 0);
  if (!played.length) return [empty("No finished games yet.")];
  const sections = played.map(({ type, games, wins, draws, losses }) => {
    const rated = ratings.find((rating) => rating.type === type);
    const rating = rated ? [figure(rated.rating), rated.provisional && h("small", {}, " provisional")] : "None yet";
    const figures = {
      ...(wins !== undefined && { Rating: rating }),
      Games: figure(games),
      ...(wins !== undefined && { Won: wins, Tied: draws, Lost: losses }),
    };
    return h("div", "stack", h("h3", {}, gameName(type) ?? type), h("dl", "figures", figureItems(figures)));
  });
  const hint = "A rating changes only in rated duels, and is provisional until there have been enough of them.";
  return [...sections, played.some(({ wins }) => wins !== undefined) && h("p", "hint", hint)];
}
