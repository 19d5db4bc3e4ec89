/** @import {SavedScript} from "botyard-api" */
/** @import {Options} from "../api/client.js" */
import { randomId, send, tagged } from "../api/client.js";
import { refusedWith } from "../api/problem.js";
import { allItems } from "../ui/listing.js";

/** @typedef {{source: string, note?: string, tag: string}} Stored */

/** A browser finishes a request after its page has closed only if it is under 64 KiB. */
const LONGEST_OUTLIVING_TEXT = 15_000;

/** @type {(name: string) => string} */
const pathOf = (name) => `/players/me/scripts/${encodeURIComponent(name)}`;

/** @type {(type: string, contestId?: string) => string} The name of the text that an editor works on. */
export const workName = (type, contestId) => (contestId ? `${type}.contest.${contestId}` : `${type}.workshop`);

/** @type {(name: string) => boolean} */
export const isWork = (name) => /^[^.]+\.(workshop|contest\.[^.]+)$/.test(name);

/** @type {(work: string) => string} How the names of the texts begin that clashed with this one. */
export const clashesOf = (work) => `${work}.clash.`;

/** @type {(work: string) => string} */
export const newClashName = (work) => clashesOf(work) + randomId(4);

/** @type {(source: string) => string} As the editor holds it, so that the same script compares as equal. */
export const asEdited = (source) => source.replace(/\r\n?/g, "\n");

/**
 * @param {string} prefix
 * @param {Options & {withSource?: boolean}} [options]
 * @returns {Promise<SavedScript[]>}
 */
export function listScripts(prefix, { withSource, ...options } = {}) {
  return allItems("/players/me/scripts", { ...options, query: { prefix, withSource } });
}

/**
 * @param {string} name
 * @param {Options} [options]
 * @returns {Promise<Stored | undefined>}
 */
export async function readScript(name, options) {
  try {
    const { body, tag } = await tagged("GET", pathOf(name), options);
    return { source: asEdited(body.source), note: body.note, tag };
  } catch (error) {
    if (refusedWith(error, "script_not_found")) return undefined;
    throw error;
  }
}

/**
 * As `readScript`, for one that may well not exist: a browser logs each 404 as an error.
 * @param {string} name
 * @param {Options} [options]
 */
export async function findScript(name, options) {
  const exists = (await listScripts(name, options)).some((script) => script.name === name);
  return exists ? readScript(name, options) : undefined;
}

/**
 * @param {string} name
 * @param {{source: string, note?: string}} body
 * @param {string | undefined} replaced the tag of the text to replace; without one the name must be free
 * @param {Options} [options]
 * @returns {Promise<string | undefined>} the new tag, or nothing if the name holds something else by now
 */
export async function writeScript(name, body, replaced, options) {
  /** @type {Record<string, string>} */
  const headers = replaced ? { "If-Match": replaced } : { "If-None-Match": "*" };
  const keepalive = body.source.length + (body.note?.length ?? 0) < LONGEST_OUTLIVING_TEXT;
  try {
    return (await tagged("PUT", pathOf(name), { ...options, body, headers, keepalive })).tag;
  } catch (error) {
    if (refusedWith(error, 412)) return undefined;
    throw error;
  }
}

/**
 * @param {string} name
 * @param {string} [tag] spares a text that has changed since
 */
export async function deleteScript(name, tag) {
  await send("DELETE", pathOf(name), { headers: tag ? { "If-Match": tag } : {} }).catch((error) => {
    if (!refusedWith(error, 404, 412)) throw error;
  });
}
