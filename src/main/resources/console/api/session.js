import { closeStorage, forgetAll, recall, remember } from "./storage.js";

/** @typedef {{id: string, name: string, apiKey: string}} Account a pupil's `apiKey` is a token */

const ANY_ID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-/;

/**
 * Who is signed in. It fires `change` when someone signs in or the account changes, and `arrive` if they signed in
 * from another tab. A page serves only one player: when they are gone it fires `end`, and must be loaded again.
 */
class Session extends EventTarget {
  /** @type {string | undefined} The id of the player whom this page serves. */
  #served;
  /** @type {Set<() => unknown>} */
  #savers = new Set();

  constructor() {
    super();
    addEventListener("storage", ({ key }) => (key === null || key === "botyard.player") && this.#catchUp());
    // A page that the Back button brings back has heard of nothing in the meantime.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#catchUp());
  }

  /** @returns {Account | null} */
  get player() {
    const player = recall("player");
    this.#served ??= player?.id;
    return player?.id === this.#served ? player : null;
  }

  /** @param {Account} player */
  set player({ id, name, apiKey }) {
    remember("lapsed", null);
    remember("player", { id, name, apiKey });
    this.#announce(this.player ? "change" : "end");
  }

  /** @returns {"key" | "token" | null} what stopped working, if that is why nobody is signed in */
  get lapsed() {
    return recall("lapsed");
  }

  /**
   * Signs out because the server no longer takes the key. What is kept under the player's id awaits their return.
   * @param {string} refusedKey ignored unless it is still the present one
   */
  expire(refusedKey) {
    if (this.player?.apiKey !== refusedKey) return;
    forgetAll((name) => name !== "theme" && name !== "player" && !ANY_ID.test(name));
    remember("lapsed", isPupil() ? "token" : "key");
    remember("player", null);
    this.#end();
  }

  /**
   * Has work saved before the player signs out.
   * @param {() => unknown} save throws if it could not
   * @param {AbortSignal} [signal] withdraws it
   */
  beforeSignOut(save, signal) {
    this.#savers.add(save);
    signal?.addEventListener("abort", () => this.#savers.delete(save));
  }

  /** @returns {Promise<boolean>} whether all is saved */
  async saveWork() {
    const outcomes = await Promise.allSettled([...this.#savers].map(async (save) => save()));
    return outcomes.every(({ status }) => status === "fulfilled");
  }

  /**
   * Removes all that the browser keeps, apart from the theme and other players' work, which may be their only copy.
   * @param {string} playerId
   */
  signOut(playerId) {
    forgetAll((name) => name !== "theme" && (name.includes(playerId) || !ANY_ID.test(name)));
    this.#end();
  }

  #catchUp() {
    const served = this.#served;
    if (this.player) this.#announce("change", ...(served ? [] : ["arrive"]));
    else if (served && this.lapsed) this.#end();
    // This tab may have written something since the other one cleared up.
    else if (served && !recall("player")) this.signOut(served);
    else if (served) this.#end();
  }

  #end() {
    closeStorage();
    this.#announce("end");
  }

  /** @param {...string} events */
  #announce(...events) {
    for (const name of events) this.dispatchEvent(new Event(name));
  }
}

export const session = new Session();

/** Whether the player has a managed account, which only its teacher can rename or delete. */
export function isPupil() {
  return session.player?.apiKey.startsWith("byt_") ?? false;
}
