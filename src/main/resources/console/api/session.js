import { recall, remember } from "./storage.js";

/** @typedef {{id: string, name: string, apiKey: string}} Account */

/** Who is signed in. It fires `change`, and also `lost` when that was not this page's doing. */
class Session extends EventTarget {
  constructor() {
    super();
    addEventListener("storage", ({ key }) => {
      if (key === null || key === "botyard.player") this.#announce("change", "lost");
    });
  }

  /** @returns {Account | null} */
  get player() {
    return recall("player");
  }

  /** @param {Account | null} player */
  set player(player) {
    remember("player", player);
    this.#announce("change");
  }

  /** @param {string} refusedKey forgotten only if it is still the present one */
  expire(refusedKey) {
    if (this.player?.apiKey !== refusedKey) return;
    remember("player", null);
    this.#announce("change", "lost", "expired");
  }

  /** @param {...string} events */
  #announce(...events) {
    for (const name of events) this.dispatchEvent(new Event(name));
  }
}

export const session = new Session();
