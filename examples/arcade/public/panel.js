// The user's side of a duel. Each edit is saved as a draft, and Botyard answers with its cost and its faults.

import { botyard } from "./api.js";
import { Editor } from "./editor.js";
import { complain, element, onClick } from "./page.js";

/** @import {Draft, GameType, Snapshot} from "botyard-api" */

export class Panel {
  #editor;
  #open = { game: "", turn: 0, seat: 0, budget: 0 };
  #revision = 0;
  /** @type {Promise<void> | undefined} */
  #saving;

  /** @param {GameType} type */
  constructor(type) {
    this.#editor = new Editor(element("workspace"), type, () => this.#edited());
    onClick(element("submit"), () => this.#submit());
    onClick(element("resign"), () => botyard("POST", `/games/${this.#open.game}/resign`));
  }

  /** @param {Snapshot} game */
  async show({ id, status, turn, seats, yourSeats: [seat], mining }) {
    element("panel").hidden = status !== "active";
    if (status === "active" && (id !== this.#open.game || turn !== this.#open.turn)) {
      /** @type {Draft} */
      const draft = await botyard("GET", `/games/${id}/turns/${turn}/drafts/${seat}`);
      this.#open = { game: id, turn, seat, budget: mining?.rules.blockBudget ?? 0 };
      this.#revision = draft.revision ?? 0;
      this.#editor.load(draft.editorState);
      this.#describe(draft);
      // The draft describes its last valid program. Only a save tells whether the restored blocks have faults.
      if (draft.editorState && !seats[seat].submitted) this.#edited();
    }
    element("workspace").inert = seats[seat].submitted;
    element("submit").toggleAttribute("disabled", seats[seat].submitted);
  }

  /** @param {"drafts" | "programs"} kind */
  #path(kind) {
    const { game, turn, seat } = this.#open;
    return `/games/${game}/turns/${turn}/${kind}/${seat}`;
  }

  #edited() {
    this.#saving = this.#save().catch(complain);
  }

  async #save() {
    const open = this.#open;
    const revision = ++this.#revision;
    const { blocks, state: editorState } = this.#editor;
    /** @type {Draft} */
    const draft = await botyard("PUT", `${this.#path("drafts")}?revision=${revision}`, { blocks, editorState });
    if (open !== this.#open || revision !== this.#revision) return;
    if (draft.saved) return this.#describe(draft);
    // The user has saved more often in another tab.
    this.#revision = draft.revision ?? revision;
    await this.#save();
  }

  async #submit() {
    const path = this.#path("programs");
    const { blocks } = this.#editor;
    // A draft that arrives after the submission is refused.
    await this.#saving;
    await botyard("PUT", path, { blocks });
  }

  /** @param {Draft} draft */
  #describe({ cost = 0, warnings, errors = [] }) {
    const faults = [...errors, ...warnings];
    element("cost").textContent = errors.length
      ? "Your program is not valid"
      : `Your program costs ${cost} of ${this.#open.budget}`;
    element("faults").textContent = faults.map(({ detail }) => detail).join(" ");
    this.#editor.mark(faults);
  }
}
