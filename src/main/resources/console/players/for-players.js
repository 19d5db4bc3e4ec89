/** @import {Page} from "../shell/router.js" */
import { session } from "../api/session.js";
import { show } from "../shell/router.js";
import { h } from "../ui/dom.js";
import { signInForms } from "./sign-in.js";

/**
 * A page that needs a player. Anyone else is first asked for a name, and stays at the same address.
 * @param {Page} page
 * @returns {Page}
 */
export function forPlayers(page) {
  const why = "There is no password. Botyard gives you a key, and this browser keeps it.";
  return (visit) =>
    session.player
      ? page(visit)
      : h("div", "card stack narrow", h("h1", {}, "Pick a name"), h("p", "hint", why), signInForms(show));
}
