/** @import {Player, Registration} from "botyard-api" */
/** @import {Account} from "../api/session.js" */
/** @import {Visit} from "../shell/router.js" */
import { json, post, send } from "../api/client.js";
import { refusedWith } from "../api/problem.js";
import { isPupil, session } from "../api/session.js";
import { refreshAccount, signOut } from "../players/own-account.js";
import { record } from "../players/record.js";
import { modules } from "../shell/game-modules.js";
import { button, card, copyButton, field, form, linkButton, toolCard } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { name } from "../ui/words.js";

const present = () => /** @type {Account} */ (session.player);

/** @param {Visit} visit */
export function accountPage({ signal }) {
  const { id } = present();
  const profile = linkButton("Your public profile", { kind: "quiet small" }, `#/players/${id}`);
  const results = toolCard("Ratings and results", profile, record(id, signal));
  const header = h("header", "row spread", h("h1", {}, "Your account"), button("Sign out", {}, signOut));
  const [key, naming] = [h("div"), h("div")];
  const draw = () => {
    const player = present();
    if (!isPupil()) refill(key, player.apiKey, () => keyCard(player));
    refill(naming, player.name, () => (isPupil() ? pupilCard(player) : nameCard(player)));
  };
  session.addEventListener("change", draw, { signal });
  draw();
  refreshAccount();
  const leaving = !isPupil() && h("div", "row", button("Delete my account", { kind: "danger" }, erase));
  return h("div", "stack narrow", header, key, naming, results, leaving);
}

/** @param {Account} player */
function pupilCard(player) {
  const hint =
    "Your teacher looks after this account. Your class code signs you in on any computer. Ask your teacher if you lose it, or if your name is wrong.";
  return card("Name", h("p", {}, h("b", {}, name(player.name))), h("p", "hint", hint));
}

/** @param {Account} player */
function nameCard(player) {
  const input = h("input", { name: "name", required: true, maxlength: 60, value: player.name });
  const rename = form(field("Your name", input), "Rename", async () => {
    /** @type {Player} */
    const renamed = await json("PATCH", "/players/me", { body: { name: input.value.trim() } });
    session.player = { ...present(), ...renamed };
    toast("Renamed.");
  });
  return card("Name", rename);
}

/** @param {Account} player */
function keyCard({ apiKey }) {
  const key = h("input", {
    type: "password",
    class: "key",
    readonly: true,
    value: apiKey,
    "aria-label": "Your API key",
  });
  const reveal = button("Show the key", { icon: "eye", iconOnly: true }, () => {
    key.type = key.type === "password" ? "text" : "password";
    reveal.ariaPressed = String(key.type === "text");
  });
  const replace = button("Replace the key", { kind: "small" }, async () => {
    await confirm(
      "Replace your key?",
      "Your bots and your other browsers stop working until they have the new one.",
      "Replace it",
    );
    session.player = /** @type {Registration} */ (await post("/players/me/key", undefined, { attempts: 1 }));
    toast("You have a new key.");
  });
  return card(
    "API key",
    h(
      "p",
      "hint",
      "This key is the only way back to your account, and nobody can give you a lost one again. Keep a copy. Use it to sign in on another device, or give it to a bot that you write.",
    ),
    h("div", "row grows", key, reveal, copyButton("Copy", { kind: "primary" }, apiKey)),
    h("div", "row", replace),
  );
}

async function erase() {
  const { id, apiKey } = present();
  const removed = ["scripts", ...modules.filter(({ scripts }) => scripts).map(({ type }) => `${type} games`)];
  await confirm(
    "Delete your account?",
    `Your running games are resigned, and your ${removed.join(" and ")} are removed. This cannot be undone.`,
    "Delete it",
  );
  await send("DELETE", "/players/me", { key: apiKey }).catch((error) => {
    // A repeat after a lost answer finds the key gone.
    if (!refusedWith(error, "invalid_key")) throw error;
  });
  session.signOut(id);
}
