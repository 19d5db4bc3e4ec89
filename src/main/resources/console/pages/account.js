/** @import {Player, Registration} from "botyard-api" */
/** @import {Account} from "../api/session.js" */
import { json, post, send } from "../api/client.js";
import { refusedWith } from "../api/problem.js";
import { session } from "../api/session.js";
import { modules } from "../shell/game-modules.js";
import { go, show } from "../shell/router.js";
import { button, card, copyButton, field, form } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";

export function accountPage() {
  const player = /** @type {Account} */ (session.player);
  const name = h("input", { required: true, maxlength: 60, value: player.name });
  const rename = form(field("Your name", name), "Rename", async () => {
    /** @type {Player} */
    const renamed = await json("PATCH", "/players/me", { body: { name: name.value.trim() } });
    session.player = { ...player, ...renamed };
    toast("Renamed.");
  });
  const leaving = h(
    "div",
    "row",
    button("Sign out", {}, () => signOut(player)),
    button("Delete my account", { kind: "danger" }, () => erase(player)),
  );
  return h(
    "div",
    "stack narrow",
    h("h1", {}, "Your account"),
    keyCard(player),
    card("Name", rename),
    card("Leave", leaving),
  );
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
    await show();
  });
  return card(
    "API key",
    h(
      "p",
      "hint",
      "This key is your whole account. Use it to sign in on another device, or give it to a bot that you write. Keep a copy: the server cannot show it again.",
    ),
    h("div", "row grows", key, reveal, copyButton("Copy", { kind: "primary" }, apiKey)),
    h("div", "row", replace),
  );
}

/** @param {Account} player */
async function signOut({ apiKey }) {
  await confirm(
    "Sign out?",
    ["You can come back only with your API key. ", copyButton("Copy it first", { kind: "small" }, apiKey)],
    "Sign out",
  );
  session.player = null;
  go("/");
}

/** @param {Account} player */
async function erase({ id, apiKey }) {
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
  for (const module of modules) module.forget?.(id);
  session.player = null;
  go("/");
}
