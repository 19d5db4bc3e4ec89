/** @import {Player, Registration} from "botyard-api" */
/** @import {Account} from "../api/session.js" */
import { get, post } from "../api/client.js";
import { session } from "../api/session.js";
import { show } from "../shell/router.js";
import { disclosure, field, form } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { registrationCode } from "./registration-code.js";

const VERBATIM = { required: true, autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/** The name, and the registration code where the operator wants one. `register` signs the new player in. */
export function registration(label = "Your name") {
  const name = h("input", { name: "name", required: true, maxlength: 60, autocomplete: "off", placeholder: "Digger" });
  const code = registrationCode();
  const hint =
    "There is no password. You get a key, which this browser keeps. It is the only way back to your account.";
  return {
    fields: [field(label, name, hint), code.element],
    async register() {
      // A second attempt could make a second player, since registering takes no Idempotency-Key.
      /** @type {Registration} */
      const player = await post(
        "/players",
        { name: name.value.trim(), registrationCode: code.read() || undefined },
        { attempts: 1 },
      );
      session.player = player;
    },
  };
}

/**
 * The three ways in: a new name, a pupil's class code, or a key.
 * @param {() => void} done
 * @param {{first?: "name" | "code"}} [options]
 */
export function signInForms(done, { first = "name" } = {}) {
  const { fields, register } = registration();
  const enter = async (/** @type {Promise<Account>} */ account) => {
    session.player = await account;
    done();
  };
  const byName = form(fields, "Continue", () => register().then(done));
  const code = h("input", { ...VERBATIM, class: "key", autocapitalize: "characters", placeholder: "XXXXX-XXXXX-XXXX" });
  const byCode = form(field("Class code", code, "It is on the slip from your teacher."), "Sign in", () =>
    enter(looksLikeKey(code.value) ? holderOfKey(code.value) : holderOfCode(code.value)),
  );
  const key = h("input", { ...VERBATIM, class: "key", placeholder: "by_…" });
  const byKey = disclosure(
    "I have an API key",
    form(field("API key", key), "Sign in", () => enter(holderOfKey(key.value))),
  );
  const [upper, lower] = first === "code" ? [byCode, byName] : [byName, byCode];
  return [upper, h("p", "or", first === "code" ? "or start a new account" : "or, if you are in a class"), lower, byKey];
}

/** Asks for a name unless someone is signed in. It rejects as a cancellation if the user declines. */
export async function ensurePlayer() {
  if (!session.player) await ask("Who is playing?", (done) => signInForms(() => done(true)));
}

/**
 * Does something as a player. If that took signing in, the page is then built afresh for them.
 * @param {() => unknown} action
 */
export async function asPlayer(action) {
  const [known, address] = [session.player, location.hash];
  await ensurePlayer();
  try {
    await action();
  } finally {
    if (!known && location.hash === address) show();
  }
}

/** The sign-in page, which then leads back to the present one. */
export function signInPath() {
  const here = location.hash.slice(1);
  if (here.startsWith("/sign-in")) return here;
  return here.length > 1 ? `/sign-in?next=${encodeURIComponent(here)}` : "/sign-in";
}

/**
 * Whether this was meant as a key, in whichever field it was typed. A roster's slips have keys, and a class's have codes.
 * @param {string} text
 */
const looksLikeKey = (text) => /^\s*(bearer\s+)?by.?_/i.test(text);

/** @type {(typed: string) => Promise<Account>} */
async function holderOfKey(typed) {
  const apiKey = typed.replace(/^\s*Bearer\s|\s/gi, "");
  if (!/^byt?_[!-~]+$/.test(apiKey)) throw new Error("That is not a player’s key. A key starts with by_.");
  /** @type {Player} */
  const { id, name = "" } = await get("/players/me", { key: apiKey });
  return { id, name, apiKey };
}

/** @type {(code: string) => Promise<Account>} */
async function holderOfCode(code) {
  /** @type {{token: string, player: Player}} */
  const { token, player } = await post("/sign-ins", { code }, { key: null, attempts: 1 });
  return { id: player.id, name: player.name ?? "", apiKey: token };
}
