import { session } from "../api/session.js";
import { signInCard } from "../players/for-players.js";
import { signOut } from "../players/own-account.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { name } from "../ui/words.js";

/** The address on a pupil's slip. On a shared computer, the pupil before may still be signed in. */
export function classCodePage() {
  const { player } = session;
  // Going back must not come here again.
  if (!player) return signInCard(() => location.replace("#/contests"), true);
  return h(
    "div",
    "card stack narrow",
    h("h1", {}, "Is this you?"),
    h("p", {}, h("b", {}, name(player.name)), " is signed in on this computer."),
    h("div", "row", linkButton("Yes, go on", { kind: "primary" }, "#/contests"), button("No, sign out", {}, signOut)),
  );
}
