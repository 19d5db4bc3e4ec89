// Gives the site's users players and tokens, and hosts their duels.

import express from "express";
import { USERS, signedIn } from "./accounts.js";
import { API } from "./botyard.js";

/** @param {import("./botyard.js").Call} botyard calls as the app */
export async function duels(botyard) {
  const players = await Promise.all(USERS.map(({ id, name }) => botyard("PUT", `/apps/me/players/${id}`, { name })));
  const routes = express.Router();

  routes.post("/tokens", signedIn, async (request, response) => {
    const { id, name } = response.locals.user;
    const { token } = await botyard("POST", `/apps/me/players/${id}/tokens`);
    response.json({ api: API, token, name });
  });

  routes.post("/duels", signedIn, async (request, response) => {
    let [duel] = (await botyard("GET", "/games?player=me&limit=1")).items;
    if (!duel || duel.status === "finished") {
      const seats = players.map(({ id }) => ({ player: id }));
      // If both users ask at once, they send the same key and get the same duel.
      const once = { "Idempotency-Key": `after-${duel?.id ?? "none"}` };
      duel = await botyard("POST", "/games", { type: "mining", seats }, once);
    }
    response.json({ id: duel.id });
  });

  return routes;
}
