/** @import {Player} from "botyard-api" */
import { get, send } from "../api/client.js";
import { isPupil, session } from "../api/session.js";
import { restartAt, show } from "../shell/router.js";
import { copyButton } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { holdsSlips } from "../ui/slips.js";
import { signInPath } from "./sign-in.js";

/** Keeps the page true to who is signed in, whichever tab or device changes that. */
export function followSession() {
  session.addEventListener("arrive", show);
  session.addEventListener("end", () => restartAt(pathAfterSession()));
  document.addEventListener("visibilitychange", () => document.hidden || refreshAccount());
  refreshAccount();
}

/** The address on a slip stays, for the next pupil at this computer. */
function pathAfterSession() {
  if (location.hash === "#/class") return "/class";
  return session.lapsed ? signInPath() : "/";
}

/** Learns of a rename, or of a key that has stopped working. If the server is away, the next look will do. */
export async function refreshAccount() {
  const before = session.player;
  /** @type {Player | null} */
  const account = before && (await get("/players/me", { attempts: 1 }).catch(() => null));
  const { player } = session;
  // A rename on this page may have overtaken the answer.
  if (account?.name && player && player.name === before?.name && account.name !== player.name) {
    session.player = { ...player, name: account.name };
  }
}

export async function signOut() {
  const { player } = session;
  if (!player) return;
  if (!isPupil()) {
    const copy = copyButton("Copy it first", { kind: "small" }, player.apiKey);
    await confirm("Sign out?", ["Your API key is the only way back to this account. ", copy], "Sign out");
  }
  if (holdsSlips()) {
    const loss = "This tab has codes or keys to hand out. After you sign out, they cannot be shown or printed again.";
    await confirm("Sign out and lose the slips?", loss, "Sign out anyway");
  }
  if (!(await session.saveWork())) {
    const loss = "Your latest changes could not be saved, and signing out removes them from this computer.";
    await confirm("Sign out without saving?", loss, "Sign out anyway");
  }
  if (isPupil()) {
    // A token that could not be ended still runs out by itself, and must not keep the pupil signed in.
    const options = { key: player.apiKey, attempts: 1, signal: AbortSignal.timeout(3000) };
    await send("DELETE", "/sign-ins/current", options).catch(() => null);
  }
  session.signOut(player.id);
}
