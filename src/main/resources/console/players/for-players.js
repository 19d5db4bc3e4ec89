/** @import {Page} from "../shell/router.js" */
import { session } from "../api/session.js";
import { show } from "../shell/router.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/feedback.js";
import { signInForms } from "./sign-in.js";

const LAPSES = {
  key: "Your key was replaced or your account was deleted, so you are signed out.",
  token:
    "You are signed out. Type your class code again. If it no longer works, your teacher has replaced it or removed you from the class.",
};

/**
 * A page that needs a player. Anyone else is first asked to sign in, and stays at the same address.
 * @param {Page} page
 * @returns {Page}
 */
export function forPlayers(page) {
  return (visit) => (session.player ? page(visit) : signInCard(show));
}

/**
 * @param {() => void} done
 * @param {boolean} [codeFirst]
 */
export function signInCard(done, codeFirst) {
  const { lapsed } = session;
  const forms = signInForms(done, { first: codeFirst || lapsed === "token" ? "code" : "name" });
  return h("div", "card stack narrow", h("h1", {}, "Sign in"), lapsed && notice("warning", LAPSES[lapsed]), forms);
}
