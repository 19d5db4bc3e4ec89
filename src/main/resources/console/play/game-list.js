/** @import {GameSummary, GameType} from "botyard-api" */
import { token } from "../games/escape/art.js";
import { badge, robotArt } from "../games/mining/art.js";
import { h } from "../ui/dom.js";
import { empty } from "../ui/feedback.js";
import { listing } from "../ui/listing.js";
import { counted, moment } from "../ui/words.js";
import { ending, occupant } from "./words.js";

/**
 * Games as links, kept up to date.
 * @param {GameType[]} types
 * @param {{status?: string, player?: string}} query
 * @param {string} whenEmpty
 * @param {AbortSignal} signal
 */
export function gameList(types, query, whenEmpty, signal) {
  return listing("/games", { signal, query, size: 5, everySeconds: 8 }, (/** @type {GameSummary[]} */ games) =>
    games.length
      ? h(
          "ul",
          "rows",
          games.map((game) => h("li", {}, entry(types, game))),
        )
      : empty(whenEmpty),
  );
}

/** @param {string} type */
export function emblem(type) {
  return type === "mining" ? badge(robotArt(0), true) : token("player");
}

/**
 * @param {GameType[]} types
 * @param {GameSummary} game
 */
function entry(types, game) {
  const { id, type, seats, status, rated, createdAt } = game;
  const taken = seats.filter(({ player, bot, reservedFor }) => player || bot || reservedFor);
  const players = (taken.length ? taken : [seats[0]]).map((seat, index) => [index > 0 && " vs ", occupant(seat)]);
  const facts = [
    types.find((each) => each.type === type)?.name,
    rated && "rated",
    status !== "waiting" &&
      (seats.length > 1 ? seats.map(({ score }) => score).join("–") : counted(seats[0].score, "point")),
    moment(createdAt),
  ];
  const [state, kind] = stateOf(game);
  return h(
    "a",
    { href: `#/games/${id}` },
    emblem(type),
    h("span", "what", h("b", {}, players), h("small", {}, facts.filter(Boolean).join(" · "))),
    h("span", `tag ${kind ?? ""}`, state),
  );
}

/** @param {GameSummary} game */
function stateOf({ status, turn, seats, yourSeats, result }) {
  if (status === "waiting") return yourSeats.length ? ["Waiting"] : ["Join", "effect"];
  if (!result) return yourSeats.some((seat) => !seats[seat].submitted) ? ["Your move", "effect"] : [`Turn ${turn}`];
  const outcome = yourSeats.length === 1 && seats[yourSeats[0]].outcome;
  if (outcome) return outcome === "won" ? ["Won", "good"] : ["Lost"];
  return [result.reason === "cancelled" ? ending(result.reason) : "Over"];
}
