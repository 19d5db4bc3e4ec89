/** @import {Message} from "botyard-api" */

/** A request that failed: the server's problem document, or one made up for an answer that never came. */
export class Problem extends Error {
  /**
   * @param {{status: number, code: string, detail: string, errors?: Message[]}} document
   * @param {number} [retryAfter] in seconds
   */
  constructor({ status, code, detail, errors = [] }, retryAfter) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
    this.retryAfter = retryAfter;
  }

  static unreachable() {
    return new Problem({ status: 0, code: "unreachable", detail: "Botyard is not answering. Check your connection." });
  }

  /** @param {Response} response */
  static async from(response) {
    const { status, headers } = response;
    const body = await response.json().catch(() => null);
    // A proxy's error page is no problem document.
    const document = body?.code ? body : { status, code: "gateway", detail: `The server answered with ${status}.` };
    return new Problem(document, Number(headers.get("Retry-After")) || undefined);
  }

  /** Whether the same request may succeed shortly. A quota is a 429 too, but waiting does not lift it. */
  get passing() {
    return (
      [0, 502, 503, 504].includes(this.status) || (this.status === 429 && /^(rate_limited|gateway)$/.test(this.code))
    );
  }
}

/**
 * Whether the server refused with one of these statuses or codes.
 * @param {unknown} error
 * @param {...(number | string)} causes
 * @returns {error is Problem}
 */
export function refusedWith(error, ...causes) {
  return error instanceof Problem && (causes.includes(error.status) || causes.includes(error.code));
}

/**
 * Whether work in the background should try again later. Unlike a user, it can also wait out a fault of the server's.
 * @param {unknown} error
 * @returns {error is Problem}
 */
export function isWorthRetrying(error) {
  return error instanceof Problem && (error.passing || error.status >= 500);
}

/**
 * Whether this only says that the user has left the page or cancelled.
 * @param {unknown} error
 */
export function isCancellation(error) {
  return error instanceof DOMException && error.name === "AbortError";
}
