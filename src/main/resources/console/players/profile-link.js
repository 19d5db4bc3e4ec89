/** @import {Player} from "botyard-api" */
import { h } from "../ui/dom.js";
import { name } from "../ui/words.js";

/**
 * A name that leads to its player's profile. A deleted player has none.
 * @param {Partial<Player>} player
 */
export function playerLink({ id, name: text }) {
  return id && text ? h("a", { class: "player", href: `#/players/${encodeURIComponent(id)}` }, name(text)) : name(text);
}
