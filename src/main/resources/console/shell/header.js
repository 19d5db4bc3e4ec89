import { retries } from "../api/client.js";
import { session } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { button } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";
import { name } from "../ui/words.js";
import { modules } from "./game-modules.js";
import { show } from "./router.js";

/** Brings to life what surrounds every page: the menu, the account link, the theme and the connection's state. */
export function startHeader() {
  const links = modules.flatMap(({ menu = [] }) => menu).map(([text, path]) => h("a", { href: `#${path}` }, text));
  document.querySelector("nav a")?.after(...links);

  const account = h("a", { class: "button quiet account", href: "#/account" });
  const showAccount = () => fill(account, icon("person"), session.player ? name(session.player.name) : "Sign in");
  showAccount();
  session.addEventListener("change", showAccount);
  session.addEventListener("lost", show);
  session.addEventListener("expired", () =>
    toast("This server no longer knows your key, so you are signed out.", "error"),
  );

  document.documentElement.dataset.theme = recall("theme") ?? "";
  const theme = button("Switch between light and dark", { icon: "theme", iconOnly: true, kind: "quiet" }, switchTheme);
  document.getElementById("tools")?.append(theme, account);
  retries.addEventListener("change", showConnection);
}

/** Choosing what the system has anyway goes back to following it. */
function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (recall("theme") ?? system) === "dark" ? "light" : "dark";
  remember("theme", next === system ? null : next);
  document.documentElement.dataset.theme = recall("theme") ?? "";
}

function showConnection() {
  const [cause] = retries.causes.values();
  const text =
    cause && (cause.status === 429 || cause.code === "busy" ? "The server is busy. Waiting…" : "Reconnecting…");
  const banner = /** @type {HTMLElement} */ (document.getElementById("connection"));
  refill(banner, text, () => text && h("p", {}, h("span", "spinner"), text));
}
