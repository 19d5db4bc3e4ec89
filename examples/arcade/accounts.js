// The site's own users. Put your real sign-in here: this one asks for no password.

import { randomUUID } from "node:crypto";
import express from "express";

export const USERS = [
  { id: "user-1", name: "Digger" },
  { id: "user-2", name: "Driller" },
];

/** @type {Map<string | undefined, (typeof USERS)[number]>} */
const sessions = new Map();

export const accounts = express.Router();

accounts.get("/users", (request, response) => response.json(USERS));

accounts.post("/users/:id/sessions", (request, response) => {
  const user = USERS.find(({ id }) => id === request.params.id);
  if (!user) return response.status(404).json({ detail: "There is no such user." });
  const session = randomUUID();
  sessions.set(session, user);
  response.json({ session });
});

/**
 * Lets only a signed-in user through. The session is a header, not a cookie, so that two tabs can be two users.
 * @type {express.RequestHandler}
 */
export function signedIn(request, response, next) {
  response.locals.user = sessions.get(request.get("Arcade-Session"));
  if (!response.locals.user) return response.status(401).json({ detail: "Sign in first." });
  next();
}
