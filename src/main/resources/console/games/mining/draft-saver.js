/** @import {Block, Draft} from "botyard-api" */
import { put } from "../../api/client.js";

/** Saves one seat's panel for one turn. Each save is numbered, so one that is overtaken does no harm. */
export class DraftSaver {
  #path;
  #revision;
  #latest = new AbortController();

  /**
   * @param {string} path
   * @param {Draft} stored
   */
  constructor(path, stored) {
    this.#path = path;
    this.#revision = stored.revision ?? 0;
  }

  /**
   * Goes on through an outage, also after the user has left the page. A later save cancels it.
   * @param {Block[]} blocks
   * @returns {Promise<Draft>}
   */
  async save(blocks) {
    this.#latest.abort();
    const { signal } = (this.#latest = new AbortController());
    for (;;) {
      /** @type {Draft} */
      const draft = await put(
        this.#path,
        { blocks },
        { signal, query: { revision: ++this.#revision }, attempts: Infinity },
      );
      signal.throwIfAborted();
      if (draft.saved !== false) return draft;
      // Another tab has counted further. The panel that was changed last should win.
      this.#revision = draft.revision ?? this.#revision;
    }
  }
}
