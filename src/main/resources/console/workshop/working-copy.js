/** @import {Stored} from "./saved-scripts.js" */
import { randomId } from "../api/client.js";
import { Problem, isWorthRetrying } from "../api/problem.js";
import { session } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { modules } from "../shell/game-modules.js";
import { findScript, newClashName, workName, writeScript } from "./saved-scripts.js";

/**
 * @typedef {object} State
 * @property {string} work the name under which the text belongs
 * @property {string} [clash] the name under which it is saved instead, since someone else changed that one
 * @property {string} source
 * @property {string} [tag] of the saved text that this one replaces
 * @property {string} [sent] a text whose save was not answered, so the server may have it
 */

const TYPING_PAUSE = 600;
/** Someone who types without a pause is saved this often. */
const LONGEST_DELAY = 3_000;
const RETRY_DELAY = 2_000;

/** @type {Map<string, WorkingCopy>} This page's copies that the server lacks, by id. */
const pending = new Map();

const shelfKey = () => `unsaved.${session.player?.id}`;

/** @type {() => Record<string, State>} The same for all of this browser's pages, the closed ones too. */
const shelf = () => recall(shelfKey()) ?? {};

/**
 * A text on its way to the server. The browser holds it until it has arrived, and it never replaces a text that it has
 * not seen. It fires `change`.
 */
export class WorkingCopy extends EventTarget {
  /** @type {unknown} Why the last save failed. */
  failure;
  /** Whether the browser took the text, so that it outlives the page. */
  shelved = true;
  /** @type {Promise<void> | undefined} */
  #saving;
  #timer = 0;
  #dueBy = Infinity;
  #id = randomId(8);
  #state;
  #saved;

  /**
   * @param {State} state
   * @param {string} [saved] the text that needs no saving
   */
  constructor(state, saved) {
    super();
    this.#state = state;
    this.#saved = saved;
  }

  /** @returns {Readonly<State>} */
  get state() {
    return this.#state;
  }

  get unsaved() {
    return this.#state.sent !== undefined || this.#state.source !== this.#saved;
  }

  /** @param {string} source */
  edit(source) {
    this.#update({ source });
    this.#dueBy = Math.min(this.#dueBy, performance.now() + LONGEST_DELAY);
    if (!this.failure || !isWorthRetrying(this.failure))
      this.saveAfter(Math.min(TYPING_PAUSE, this.#dueBy - performance.now()));
  }

  /**
   * Goes on from what the server has under the text's own name.
   * @param {Stored | undefined} stored
   * @param {string} source
   */
  rebase(stored, source) {
    this.#saved = stored?.source;
    this.#update({ source, tag: stored?.tag, clash: undefined, sent: undefined });
  }

  /** @param {number} delay in milliseconds; a failure shows in `failure` */
  saveAfter(delay) {
    clearTimeout(this.#timer);
    const save = () => this.save().catch((error) => error instanceof Problem || reportError(error));
    // A page that is closing runs no more timers.
    if (delay <= 0) save();
    else this.#timer = setTimeout(save, delay);
  }

  /** Resolves when the server has the text. After a passing failure it rejects, and keeps trying. */
  save() {
    this.#dueBy = Infinity;
    this.#saving ??= this.#sendAll().finally(() => (this.#saving = undefined));
    return this.#saving;
  }

  async #sendAll() {
    try {
      while (this.unsaved) await this.#send(this.#state.sent ?? this.#state.source);
      this.failure = undefined;
      this.#update({});
    } catch (error) {
      this.failure = error;
      if (isWorthRetrying(error)) this.saveAfter(1000 * (error.retryAfter ?? 0) + RETRY_DELAY * (0.5 + Math.random()));
      const refused = error instanceof Problem && error.status >= 400 && error.status < 500;
      this.#update(refused ? { sent: undefined } : {});
      throw error;
    }
  }

  /** @param {string} source */
  async #send(source) {
    const { work, clash, tag, sent } = this.#state;
    const name = clash ?? work;
    const once = { attempts: 1 };
    this.#update({ sent: source });
    // An unanswered save has usually arrived, as when the page was closed during it.
    const overtaken = sent !== undefined && (await findScript(name, once))?.tag !== tag;
    const written = !overtaken && (await writeScript(name, { source }, tag, once));
    const stored = written ? { source, tag: written } : await findScript(name, once);
    const known = !stored || [source, this.#state.source, this.#saved].includes(stored.source);
    this.#saved = known ? stored?.source : undefined;
    this.#update({
      sent: undefined,
      ...(known ? { tag: stored?.tag } : { tag: undefined, clash: newClashName(work) }),
    });
  }

  /** @param {Partial<State>} changes */
  #update(changes) {
    this.#state = { ...this.#state, ...changes };
    const all = { ...shelf(), [this.#id]: this.#state };
    if (this.unsaved) {
      pending.set(this.#id, this);
    } else {
      pending.delete(this.#id);
      delete all[this.#id];
    }
    this.shelved = remember(shelfKey(), Object.keys(all).length ? all : null);
    this.dispatchEvent(new Event("change"));
  }
}

/** The player's texts that only this browser holds. This page takes over those of other pages, and sends them. */
export function unsavedCopies() {
  if (!session.player) return [];
  const others = Object.entries(shelf()).flatMap(([id, state]) => (pending.has(id) ? [] : state));
  for (const { type, scripts } of modules) {
    const key = `${scripts?.formerKey}.${session.player.id}`;
    const source = scripts?.formerKey && recall(key);
    if (typeof source !== "string") continue;
    others.push({ work: workName(type), source });
    remember(key, null);
  }
  // They get new ids, since a page that is still open may go on writing under the old one.
  if (others.length) remember(shelfKey(), Object.fromEntries([...pending].map(([id, { state }]) => [id, state])));
  for (const state of others) new WorkingCopy(state).edit(state.source);
  return [...pending.values()];
}

/** Sends them all, and rejects if one could not be saved. */
export async function saveUnsaved() {
  const outcomes = await Promise.allSettled(unsavedCopies().map((copy) => copy.save()));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/** Sends what an earlier visit left behind, and from then on whatever is unsaved when the player leaves. */
export function guardUnsaved() {
  const saveNow = () => pending.forEach((copy) => copy.saveAfter(0));
  unsavedCopies();
  session.beforeSignOut(saveUnsaved);
  for (const event of ["online", "hashchange", "pagehide", "visibilitychange"]) addEventListener(event, saveNow);
  addEventListener("beforeunload", (event) => {
    if (session.player && [...pending.values()].some(({ shelved }) => !shelved)) event.preventDefault();
  });
}
