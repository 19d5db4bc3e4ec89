/** The server's time, carried forward by the page's steady clock, so that a wrong system time does no harm. */
export class ServerClock {
  #offset = 0;

  /** @param {string} serverTime from an answer that has just come */
  set(serverTime) {
    this.#offset = Date.parse(serverTime) - performance.now();
  }

  /** @param {string | undefined} time */
  millisecondsUntil(time) {
    return time ? Math.max(0, Date.parse(time) - performance.now() - this.#offset) : undefined;
  }
}
