/** @import {Player, Registration, ServerLimits} from "botyard-api" */
import { get, post } from "../api/client.js";
import { session } from "../api/session.js";
import { disclosure, field, form } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { report } from "../ui/feedback.js";

/** The name, and the registration code where the operator wants one. `register` signs the new player in. */
export function registration() {
  const name = h("input", {
    required: true,
    maxlength: 60,
    pattern: ".*\\S.*",
    autocomplete: "nickname",
    placeholder: "Digger",
  });
  const code = h("input", { required: true, autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  const codeField = h("div", "optional");
  get("/limits").then((/** @type {ServerLimits} */ { registrationCodeRequired }) => {
    if (registrationCodeRequired) fill(codeField, field("Registration code", code, "Ask whoever runs this server."));
  }, report);
  return {
    fields: [field("Your name", name), codeField],
    async register() {
      // A second attempt could make a second player, since registering takes no Idempotency-Key.
      /** @type {Registration} */
      const player = await post(
        "/players",
        { name: name.value.trim(), registrationCode: code.value.trim() || undefined },
        { attempts: 1 },
      );
      session.player = player;
    },
  };
}

/** @param {() => void} done */
export function keyForm(done) {
  const key = h("input", { type: "password", required: true, autocomplete: "current-password", placeholder: "by_…" });
  return form(field("API key", key), "Sign in", async () => {
    const apiKey = key.value.trim().replace(/^Bearer\s+/i, "");
    if (!/^[!-~]+$/.test(apiKey)) throw new Error("That is not an API key. A key starts with by_ and has no spaces.");
    /** @type {Player} */
    const { id, name = "" } = await get("/players/me", { key: apiKey });
    session.player = { id, name, apiKey };
    done();
  });
}

/**
 * Both ways in: a new name, or a key.
 * @param {() => void} done
 */
export function signInForms(done) {
  const { fields, register } = registration();
  return [form(fields, "Continue", () => register().then(done)), disclosure("I have an API key", keyForm(done))];
}

/** Asks for a name unless someone is signed in. It rejects as a cancellation if the user declines. */
export async function ensurePlayer() {
  if (!session.player) await ask("Pick a name", (done) => signInForms(() => done(true)));
}
