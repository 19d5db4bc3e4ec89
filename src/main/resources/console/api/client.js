import { parseExactly } from "./json.js";
import { pause } from "./pause.js";
import { Problem, refusedWith } from "./problem.js";
import { session } from "./session.js";

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {Record<string, string | number | boolean | undefined>} [query]
 * @property {unknown} [body] sent as JSON, or byte for byte if it is a Blob
 * @property {Record<string, string>} [headers]
 * @property {number} [attempts] how often to try while the server is away or busy
 * @property {string | null} [key] an API key to use instead of the session's, or null to send none
 * @property {boolean} [repeatable] a POST that does no harm twice, so that the server need not keep its answer
 * @property {boolean} [keepalive] lets the request outlive the page
 */

/** Longer than any wait that the console asks for, so it only ends a connection that died silently. */
const TIMEOUT = 45_000;
const LONGEST_BACKOFF = 4_000;
const LONGEST_SILENT_WAIT = 10;

/** The requests that are waiting to be sent again. It fires `change`. */
export const retries = Object.assign(new EventTarget(), { causes: /** @type {Map<object, Problem>} */ (new Map()) });

/** @type {<T>(path: string, options?: Options) => Promise<T>} */
export const get = (path, options) => json("GET", path, options);

/** @type {<T>(path: string, body?: unknown, options?: Options) => Promise<T>} */
export const post = (path, body, options) => json("POST", path, { ...options, body });

/** @type {<T>(path: string, body: unknown, options?: Options) => Promise<T>} */
export const put = (path, body, options) => json("PUT", path, { ...options, body });

/**
 * Deletes something. It does not mind a 404, since a repeat after a lost answer finds the thing gone.
 * @param {string} path
 */
export async function erase(path) {
  await send("DELETE", path).catch((error) => {
    if (!refusedWith(error, 404)) throw error;
  });
}

/** @type {<T>(method: string, path: string, options?: Options) => Promise<T>} */
export const json = async (method, path, options) => (await tagged(method, path, options)).body;

/**
 * An answer with its ETag, which a proxy that compresses may have marked as weak.
 * @type {(method: string, path: string, options?: Options) => Promise<{body: any, tag: string}>}
 */
export async function tagged(method, path, options) {
  const answer = await send(method, path, options);
  return { body: parseExactly((await answer.text()) || "null"), tag: answer.tag.replace(/^W\//, "") };
}

/**
 * Sends a request until it is answered. Every attempt at a POST has the same Idempotency-Key, so none acts twice.
 * @param {string} method
 * @param {string} path after `/v1`
 * @param {Options} [options]
 * @returns {Promise<Blob & {tag: string}>} the body of a successful answer
 */
export async function send(method, path, options = {}) {
  const { signal, attempts = 4, key = session.player?.apiKey } = options;
  const request = prepare(method, options, key);
  try {
    for (let attempt = 1; ; attempt++) {
      const answer = await attemptOnce(address(path, options.query), request, signal);
      if (answer instanceof Blob) return answer;
      if (answer.code === "invalid_key" && key && !options.key) session.expire(key);
      const tooLong = attempts < Infinity && (answer.retryAfter ?? 0) > LONGEST_SILENT_WAIT;
      if (!answer.passing || attempt >= attempts || tooLong) throw answer;
      retries.causes.set(request, answer);
      retries.dispatchEvent(new Event("change"));
      // The random part keeps a class from coming back all at once.
      const backoff = Math.min(250 * 2 ** attempt, LONGEST_BACKOFF) * (0.5 + Math.random() / 2);
      await pause(1000 * (answer.retryAfter ?? 0) + backoff, signal);
    }
  } finally {
    if (retries.causes.delete(request)) retries.dispatchEvent(new Event("change"));
  }
}

/** Unlike crypto.randomUUID, this also works on a classroom's plain-HTTP address. */
export function randomId(bytes = 16) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
}

/**
 * @param {string} path
 * @param {Options["query"]} query
 */
function address(path, query = {}) {
  const url = new URL(`../../v1${path}`, import.meta.url);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
}

/**
 * @param {string} method
 * @param {Options} options
 * @param {string | null | undefined} key
 * @returns {RequestInit}
 */
function prepare(method, { body, headers: given, repeatable, keepalive }, key) {
  const headers = new Headers(given);
  if (key) headers.set("Authorization", `Bearer ${key}`);
  if (method === "POST" && !repeatable) headers.set("Idempotency-Key", randomId());
  if (body !== undefined && !headers.has("Content-Type")) headers.set("Content-Type", "application/json");
  // A cached snapshot would bring a stale serverTime.
  return { method, headers, keepalive, cache: "no-store", body: body instanceof Blob ? body : JSON.stringify(body) };
}

/**
 * @param {URL} url
 * @param {RequestInit} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<(Blob & {tag: string}) | Problem>}
 */
async function attemptOnce(url, request, signal) {
  const timeout = AbortSignal.timeout(TIMEOUT);
  try {
    const response = await fetch(url, { ...request, signal: signal ? AbortSignal.any([signal, timeout]) : timeout });
    if (!response.ok) return await Problem.from(response);
    return Object.assign(new Blob([await response.arrayBuffer()]), { tag: response.headers.get("ETag") ?? "" });
  } catch {
    signal?.throwIfAborted();
    return Problem.unreachable();
  }
}
