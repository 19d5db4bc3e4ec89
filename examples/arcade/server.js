// Starts the arcade. README.md says how.

import { once } from "node:events";
import { fileURLToPath } from "node:url";
import express from "express";
import { accounts } from "./accounts.js";
import { callWith } from "./botyard.js";
import { credentials } from "./credentials.js";
import { duels } from "./duels.js";
import { results } from "./results.js";

// Anyone who reaches the site can sign in, so it listens on loopback only.
const HOST = "127.0.0.1";
const PORT = Number(process.env.PORT || 3000);

/** @param {string} folder */
const files = (folder) => express.static(fileURLToPath(new URL(folder, import.meta.url)));

/** @type {express.ErrorRequestHandler} */
function explain(error, request, response, next) {
  if (response.headersSent) return next(error);
  response.status(error.status ?? 502).json({ detail: error.message });
}

async function start() {
  const site = express();
  // The port comes first, so that a second copy stops before it replaces the first one's key.
  await once(site.listen(PORT, HOST), "listening");
  const address = `http://${HOST}:${PORT}`;
  const { apiKey, webhookSecret } = await credentials(`${address}/webhooks`);
  const botyard = callWith(apiKey);

  site.use(accounts, await duels(botyard), await results(botyard, webhookSecret));
  site.use(files("public"));
  site.use("/blockly", files("node_modules/blockly"));
  site.use(explain);
  console.log(`The arcade is ready at ${address}`);
}

start().catch((error) => {
  console.error(`The arcade cannot start. ${error.message}`);
  process.exit(1);
});
