const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** Which frame of a game is shown, and whether it is running. It fires `change`. */
export class Playhead extends EventTarget {
  index = 0;
  last = 0;
  speed = 1;
  /** How long the step to this frame may be animated, in milliseconds. It is 0 after a jump. */
  motion = 0;
  /** @type {number | undefined} */
  #timer;

  /**
   * @param {number} pace milliseconds to a frame
   * @param {AbortSignal} signal
   */
  constructor(pace, signal) {
    super();
    this.pace = pace;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get playing() {
    return this.#timer !== undefined;
  }

  get atEnd() {
    return this.index === this.last;
  }

  /**
   * Stops at a frame.
   * @param {number} index
   */
  seek(index) {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#show(Math.max(0, Math.min(index, this.last)));
  }

  /** Plays on, or from the start if it is at the end. */
  play() {
    if (this.playing) return;
    if (this.atEnd) {
      this.#schedule();
      this.#show(0);
    } else {
      this.#advance();
    }
  }

  pause() {
    this.seek(this.index);
  }

  /**
   * Starts on another game.
   * @param {number} frames
   * @param {number} index
   */
  load(frames, index) {
    this.last = frames - 1;
    this.index = -2;
    this.seek(index);
  }

  /**
   * The game has grown. Its new frames play, unless the user has gone back to look at an old one.
   * @param {number} frames
   */
  extend(frames) {
    const following = this.atEnd && !this.playing && frames - 1 > this.last;
    this.last = frames - 1;
    if (following) this.#advance();
    else this.#show(this.index);
  }

  #advance() {
    this.#timer = undefined;
    if (this.index + 1 < this.last) this.#schedule();
    this.#show(Math.min(this.index + 1, this.last));
  }

  #schedule() {
    this.#timer = setTimeout(() => this.#advance(), this.pace / this.speed);
  }

  /** @param {number} index */
  #show(index) {
    this.motion = index === this.index + 1 && !REDUCED_MOTION.matches ? (0.85 * this.pace) / this.speed : 0;
    this.index = index;
    this.dispatchEvent(new Event("change"));
  }
}
