// Signs the user in, follows their duels, and shows the table of results.

import { botyard, fetchToken, site } from "./api.js";
import { draw } from "./board.js";
import { complain, element, make, onClick, words } from "./page.js";
import { Panel } from "./panel.js";

/** @import {GamePage, GameType, GameTypePage, Snapshot, Turn} from "botyard-api" */

/**
 * Any player of the server may invite the user. The arcade ignores such games.
 * @param {{yourSeats: number[]}} game
 */
const isSeated = (game) => game.yourSeats.length > 0;
let afterMark = "";

function followResults() {
  new EventSource("/results").onmessage = ({ data }) => {
    /** @type {{endedAt: string, scores: string, winner?: string, reason: string}[]} */
    const results = JSON.parse(data);
    const rows = results.map(({ endedAt, scores, winner = "Nobody", reason }) => {
      const cells = [new Date(endedAt).toLocaleString(), scores, winner, words(reason)];
      return make("tr", {}, ...cells.map((text) => make("td", {}, text)));
    });
    element("results").replaceChildren(...rows);
  };
}

async function offerSignIn() {
  for (const { id, name } of await site("GET", "/users")) {
    const button = onClick(make("button", {}, `Sign in as ${name}`), async () => {
      sessionStorage.session = (await site("POST", `/users/${id}/sessions`)).session;
      await play();
    });
    element("user").append(button);
  }
  element("sign-in").hidden = false;
}

async function play() {
  element("sign-in").hidden = true;
  element("user").replaceChildren();
  element("user").textContent = `Signed in as ${await fetchToken()}`;
  /** @type {GameTypePage} */
  const types = await botyard("GET", "/game-types");
  const type = /** @type {GameType} */ (types.items.find(({ type }) => type === "mining"));
  /** @type {GamePage} */
  const games = await botyard("GET", "/games?player=me&type=mining");
  const latest = games.items.find(isSeated);
  onClick(element("new-duel"), () => site("POST", "/duels"));
  followDuels(type, latest && (await botyard("GET", `/games/${latest.id}`)));
}

/**
 * @param {GameType} type
 * @param {Snapshot | undefined} game
 */
async function followDuels(type, game) {
  const panel = new Panel(type);
  for (;;) {
    try {
      element("new-duel").hidden = game?.status === "active";
      if (game) {
        element("last-turn").textContent = await lastTurn(game);
        element("duel").hidden = false;
        await panel.show(game);
        draw(game, type);
      }
      game = await next(game);
    } catch (error) {
      complain(error);
      await new Promise((resume) => setTimeout(resume, 2000));
      complain();
    }
  }
}

/**
 * Waits for the duel to change or, between duels, for a new one.
 * @param {Snapshot | undefined} game
 * @returns {Promise<Snapshot | undefined>}
 */
async function next(game) {
  if (game?.status === "active") return botyard("GET", `/games/${game.id}?afterVersion=${game.version}&wait=30`);
  /** @type {{items: Snapshot[], mark: string}} */
  const inbox = await botyard("GET", `/players/me/inbox?type=mining&wait=30${afterMark}`);
  afterMark = `&afterMark=${encodeURIComponent(inbox.mark)}`;
  return inbox.items.find(isSeated) ?? game;
}

/** @param {Snapshot} game */
async function lastTurn({ id, status, turn, yourSeats }) {
  if (status !== "active" || turn === 1) return "";
  /** @type {Turn} */
  const { events } = await botyard("GET", `/games/${id}/turns/${turn - 1}`);
  const yours = events.filter(({ seat }) => seat === yourSeats[0]);
  return `Last turn: ${yours.map(({ kind, reason }) => words(reason ? `${kind} (${reason})` : kind)).join(", ")}.`;
}

followResults();
(sessionStorage.session ? play() : offerSignIn()).catch(complain);
