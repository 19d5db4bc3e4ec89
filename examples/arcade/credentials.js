// Finds the app's key and its webhook secret.

import { callWith, itemsOf } from "./botyard.js";

const NAME = "Arcade";

/**
 * A real site is given both by the operator. So that one command is enough, this one can also act as the operator.
 * @param {string} webhookUrl
 * @returns {Promise<{apiKey: string, webhookSecret: string}>}
 */
export async function credentials(webhookUrl) {
  const { BOTYARD_APP_KEY: apiKey, BOTYARD_WEBHOOK_SECRET: webhookSecret, BOTYARD_OPERATOR_KEY } = process.env;
  if (apiKey && webhookSecret) return { apiKey, webhookSecret };
  if (!BOTYARD_OPERATOR_KEY) {
    throw new Error("Set BOTYARD_OPERATOR_KEY as for Botyard, or set BOTYARD_APP_KEY and BOTYARD_WEBHOOK_SECRET.");
  }

  const operator = callWith(BOTYARD_OPERATOR_KEY);
  for await (const app of itemsOf(operator, "/apps")) {
    if (app.name === NAME && app.webhookUrl === webhookUrl) {
      // An earlier start made this app. Botyard shows a secret only once, so both are replaced.
      const { apiKey } = await operator("POST", `/apps/${app.id}/key`, { overlapSeconds: 0 });
      const { webhookSecret } = await operator("POST", `/apps/${app.id}/webhook-secret`, { overlapSeconds: 0 });
      return { apiKey, webhookSecret };
    }
  }
  return operator("POST", "/apps", { name: NAME, webhookUrl });
}
