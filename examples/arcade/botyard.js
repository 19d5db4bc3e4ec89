// Calls Botyard from the site's server.

export const API = `${(process.env.BOTYARD_URL || "http://localhost:8080").replace(/\/+$/, "")}/v1`;

/** @typedef {(method: string, path: string, body?: object, headers?: Record<string, string>) => Promise<any>} Call */

/**
 * @param {string} key the app's or the operator's
 * @returns {Call} gives the answer's JSON, or throws an error that names the cause
 */
export function callWith(key) {
  return async (method, path, body, headers) => {
    const answer = await fetch(API + path, {
      method,
      headers: { Authorization: `Bearer ${key}`, "Content-Type": "application/json", ...headers },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    }).catch((cause) => {
      throw new Error(`Botyard does not answer at ${API}.`, { cause });
    });
    const json = /** @type {any} */ (await answer.json());
    if (!answer.ok) throw new Error(json.detail);
    return json;
  };
}

/**
 * Every item of a list or of the feed. A list ends with no cursor, and the feed with an empty page.
 * @param {Call} call
 * @param {string} path
 */
export async function* itemsOf(call, path) {
  for (let cursor = ""; ;) {
    const { items, nextCursor } = await call("GET", `${path}?limit=100${cursor}`);
    yield* items;
    if (!nextCursor || items.length === 0) return;
    cursor = `&cursor=${encodeURIComponent(nextCursor)}`;
  }
}
