/** @import {Contest} from "botyard-api" */
import { post } from "../api/client.js";
import { session } from "../api/session.js";
import { registration } from "../players/sign-in.js";
import { go } from "../shell/router.js";
import { card, field, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { report, toast } from "../ui/feedback.js";
import { name } from "../ui/words.js";

const NAME = "Name in the standings";
/** Longer than a contest's code, and shorter than what is on a slip. */
const SLIP = /(\w\W*){12}/;

/**
 * Joins by a code. For someone who is signed out it makes an account first, in the same step.
 * @param {string} [invited] the code in the link that led here
 */
export function joinCard(invited) {
  const code = h("input", {
    class: "key",
    required: true,
    value: invited,
    placeholder: "XXXX-XXXX",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const newcomer = !session.player && registration(NAME);
  const entrant = h("input", { name: "name", required: true, maxlength: 60, value: session.player?.name });
  const fields = [
    field("Contest code", code, "The organiser has it."),
    newcomer ? newcomer.fields : field(NAME, entrant),
  ];
  const submit = async () => {
    if (SLIP.test(code.value)) throw new Error("That looks like your own code or key, which is for signing in.");
    if (!newcomer) return join(code.value, entrant.value.trim());
    await newcomer.register();
    // The account exists by now, so another try needs the page as a player sees it.
    return join(code.value).catch((error) => {
      report(error);
      go(`/contests?code=${encodeURIComponent(code.value)}`);
    });
  };
  return card("Join a contest", form(fields, "Join", submit));
}

/**
 * @param {string} code
 * @param {string} [wanted] a name other than the account's
 */
async function join(code, wanted) {
  /** @type {Contest} */
  const { id, entrant, warnings } = await post("/contests/join", { code, name: wanted });
  if (warnings?.length) {
    toast(["You had already joined as ", name(entrant?.name), ". Only the organiser can change that name."], "error");
  }
  go(`/contests/${id}`);
}
