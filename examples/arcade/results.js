// The table of results, which webhooks fill.

import express from "express";
import { Webhook } from "standardwebhooks";
import { itemsOf } from "./botyard.js";

/** @import {FeedEvent} from "botyard-api" */

/**
 * By the event's id, so that a webhook that arrives twice makes one row. A real site has its database here.
 * @type {Map<string, FeedEvent>}
 */
const endings = new Map();

/** @type {Set<express.Response>} */
const viewers = new Set();

/** @param {FeedEvent} event */
function record(event) {
  if (event.type !== "game.finished") return;
  endings.set(event.id, event);
  viewers.forEach(sendTable);
}

/** @param {express.Response} viewer */
function sendTable(viewer) {
  // Webhooks arrive in any order.
  const newestFirst = [...endings.values()].sort((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt));
  const rows = newestFirst.map(({ createdAt, game }) => ({
    endedAt: createdAt,
    scores: game.seats.map((seat) => `${seat.player?.name ?? seat.bot ?? "Nobody"} ${seat.score}`).join(", "),
    winner: game.seats.find((seat) => seat.outcome === "won")?.player?.name,
    reason: game.result?.reason,
  }));
  viewer.write(`data: ${JSON.stringify(rows)}\n\n`);
}

/**
 * @param {import("./botyard.js").Call} botyard calls as the app
 * @param {string} webhookSecret
 */
export async function results(botyard, webhookSecret) {
  const webhook = new Webhook(webhookSecret);
  const routes = express.Router();

  // The signature is of the body's exact bytes, so the body must not be parsed first.
  routes.post("/webhooks", express.raw({ type: "*/*" }), (request, response) => {
    let event;
    try {
      event = webhook.verify(request.body, /** @type {Record<string, string>} */ (request.headers));
    } catch {
      return response.status(400).json({ detail: "The webhook's signature is wrong or too old." });
    }
    record(/** @type {FeedEvent} */ (event));
    response.sendStatus(204);
  });

  routes.get("/results", (request, response) => {
    viewers.add(response.type("text/event-stream"));
    response.on("close", () => viewers.delete(response));
    sendTable(response);
  });

  // The feed has the same events, so it brings the table back after a restart.
  for await (const event of itemsOf(botyard, "/feed")) record(event);
  return routes;
}
