import { retries } from "../api/client.js";
import { isPupil, session } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { rulesLink } from "../play/rules.js";
import { signInPath } from "../players/sign-in.js";
import { button } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { name } from "../ui/words.js";
import { modules } from "./game-modules.js";

/** Brings to life what surrounds every page: the menu, the account link, the theme and the connection's state. */
export function startHeader() {
  const nav = /** @type {HTMLElement} */ (document.querySelector("nav"));
  const links = modules.flatMap(({ menu = [] }) => menu).map(([text, path]) => h("a", { href: `#${path}` }, text));
  nav.querySelector("a")?.after(...links);
  document.documentElement.dataset.theme = recall("theme") ?? "";
  nav.append(button("Switch between light and dark", { icon: "theme", kind: "quiet theme" }, switchTheme));

  const account = h("a", "button quiet account");
  const showAccount = () => {
    const { player } = session;
    account.href = `#${player ? "/account" : signInPath()}`;
    refill(account, player?.name, () => [icon("person"), player ? name(player.name) : "Sign in"]);
    for (const link of nav.querySelectorAll("[data-unmanaged]")) link.toggleAttribute("hidden", isPupil());
  };
  showAccount();
  session.addEventListener("change", showAccount);
  addEventListener("hashchange", showAccount);
  document.getElementById("tools")?.append(rulesLink(), account);
  nav.before(menuButton(nav));
  retries.addEventListener("change", showConnection);
}

/**
 * Unfolds the menu on a narrow screen.
 * @param {HTMLElement} nav
 */
function menuButton(nav) {
  const unfold = (/** @type {boolean} */ open) => (menu.ariaExpanded = String(nav.classList.toggle("open", open)));
  /** @type {HTMLElement} */
  const menu = button("Menu", { icon: "menu", iconOnly: true, kind: "quiet menu" }, () =>
    unfold(menu.ariaExpanded !== "true"),
  );
  unfold(false);
  addEventListener("click", (event) => event.composedPath().includes(menu) || unfold(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && unfold(false));
  return menu;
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
