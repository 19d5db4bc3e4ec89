import { session } from "../api/session.js";
import { button, copyButton, toolCard } from "./controls.js";
import { confirm } from "./dialog.js";
import { fill, h, refill } from "./dom.js";
import { counted, day, label, name } from "./words.js";

/**
 * @typedef {{id: string, name: string, version?: string}} Holder the version changes whenever the secret does
 * @typedef {Holder & {secret: string, note?: string}} Slip the note tells two of one name apart
 * @typedef {object} Options
 * @property {string} noun what a secret is called
 * @property {() => string} title of the contest or class
 * @property {string} howTo how to sign in
 * @property {() => Promise<Holder[]>} current those who are there now
 */

/** @type {Map<string, Map<string, Slip & {made: string}>>} The slips that are not put away yet, by page and holder. */
const held = new Map();

export const holdsSlips = () => [...held.values()].some((slips) => slips.size);

addEventListener("beforeunload", (event) => {
  if (holdsSlips()) event.preventDefault();
});
// The page is then blanked and loaded again, which nothing may hold up.
session.addEventListener("end", () => held.clear());

/** @param {string} path of something that was deleted */
export function forgetSlips(path) {
  held.delete(path);
}

/**
 * Secrets to hand out, as slips to print or copy. They are stored nowhere and last until the tab is reloaded. They are
 * on the page only on request, since a teacher's screen may be on the projector.
 */
export class Slips {
  #slips;
  #options;
  #shown = false;
  #summary = h("p", "hint");
  #list = h("ul", "slips");
  #show = button("Show the slips", { icon: "eye" }, () => (this.#shown ? this.hide() : this.#reveal()));

  /**
   * @param {string} path of the page, under which the slips outlast a visit to another
   * @param {Options} options
   */
  constructor(path, options) {
    this.#slips = held.get(path) ?? /** @type {Map<string, Slip & {made: string}>} */ (new Map());
    held.set(path, this.#slips);
    this.#options = options;
    const print = button("Print the slips", { icon: "print", kind: "primary" }, () => this.#print());
    const done = button("Done", {}, () => this.#putAway());
    const title = `${label(options.noun)}s to hand out`;
    this.element = toolCard(title, [print, this.#show, done], this.#summary, this.#list);
    Object.assign(this.element, { tabIndex: -1 }).classList.add("slip-sheet");
    this.#draw();
  }

  /** @param {Slip[]} slips each replaces its holder's last */
  add(slips) {
    const made = new Date().toISOString();
    for (const slip of slips) this.#slips.set(slip.id, { ...slip, made });
    this.#draw();
    if (slips.length) this.element.focus();
  }

  hide() {
    this.#shown = false;
    this.#draw();
  }

  /** Drops the slips that no longer work, and corrects the names on the others. */
  async refresh() {
    // The answer may be older than a slip that is added meanwhile.
    const asked = [...this.#slips.values()];
    // While the server is away, the only copy of a secret must still be printable.
    const holders = asked.length ? await this.#options.current().catch(() => undefined) : undefined;
    if (!holders) return;
    for (const slip of asked.filter((each) => this.#slips.get(each.id) === each)) {
      const holder = holders.find(({ id, version }) => id === slip.id && version === slip.version);
      if (holder) slip.name = holder.name;
      else this.#slips.delete(slip.id);
    }
    this.#draw();
  }

  async #reveal() {
    await this.refresh();
    this.#shown = true;
    this.#draw();
  }

  async #print() {
    if (!this.#shown) addEventListener("afterprint", () => this.hide(), { once: true });
    await this.#reveal();
    if (this.#slips.size) print();
  }

  async #putAway() {
    const question = `Put the ${this.#options.noun}s away?`;
    await confirm(question, "They cannot be shown again, but you can make new ones.", "Put them away");
    this.#slips.clear();
    this.#draw();
  }

  #draw() {
    const { noun, title } = this.#options;
    const slips = [...this.#slips.values()];
    this.#shown &&= slips.length > 0;
    this.element.hidden = !slips.length;
    fill(this.#show.lastElementChild ?? this.#show, this.#shown ? "Hide the slips" : "Show the slips");
    const warning = "Print or copy them before you reload or close this tab, and keep them off the projector.";
    refill(this.#summary, slips.length, () => `${counted(slips.length, noun)}, kept only here. ${warning}`);
    const shown = this.#shown ? slips : [];
    refill(this.#list, [title(), shown], () => shown.map((slip) => this.#paper(slip)));
  }

  /** @param {Slip & {made: string}} slip */
  #paper({ name: holder, secret, note, made }) {
    const { noun, title, howTo } = this.#options;
    const copy = copyButton(`Copy the ${noun} of ${holder}`, { iconOnly: true, kind: "quiet small" }, secret);
    return h(
      "li",
      {},
      h("small", {}, name(title()), ` · ${day(made)}`),
      h("div", "holder", h("span", {}, h("b", {}, name(holder)), " ", note && h("small", {}, name(note))), copy),
      h("code", noun, secret),
      h("small", {}, howTo),
    );
  }
}
