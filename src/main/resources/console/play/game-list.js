/** @import {GameSummary} from "botyard-api" */
import { gameName } from "../api/catalogue.js";
import { moduleOf } from "../shell/game-modules.js";
import { h } from "../ui/dom.js";
import { listing } from "../ui/listing.js";
import { linkRow } from "../ui/rows.js";
import { counted, moment } from "../ui/words.js";
import { occupant } from "./words.js";

/**
 * Games as links, kept up to date.
 * @param {{status?: string, player?: string}} query
 * @param {string} whenEmpty
 * @param {AbortSignal} signal
 */
export function gameList(query, whenEmpty, signal) {
  const draw = (/** @type {GameSummary[]} */ games) => h("ul", "rows", games.map(row));
  return listing("/games", { signal, query, size: 5, everySeconds: 8, whenEmpty }, draw);
}

/** @param {GameSummary} game */
function row(game) {
  const { id, type, seats, status, rated, createdAt } = game;
  const taken = seats.filter(({ player, bot, reservedFor }) => player || bot || reservedFor);
  const players = (taken.length ? taken : [seats[0]]).map((seat, index) => [index > 0 && " vs ", occupant(seat)]);
  const facts = [
    gameName(type),
    rated && "rated",
    status !== "waiting" &&
      (seats.length > 1 ? seats.map(({ score }) => score).join("–") : counted(seats[0].score, "point")),
    moment(createdAt),
  ];
  const [state, kind] = stateOf(game);
  const tag = h("span", `tag ${kind ?? ""}`, state);
  return linkRow({ path: `/games/${id}`, emblem: moduleOf(type)?.emblem(), title: players, facts, tag });
}

/** @param {GameSummary} game */
function stateOf({ status, turn, seats, yourSeats, result }) {
  if (status === "waiting") return yourSeats.length ? ["Waiting"] : ["Join", "effect"];
  if (!result) return yourSeats.some((seat) => !seats[seat].submitted) ? ["Your move", "effect"] : [`Turn ${turn}`];
  const outcome = yourSeats.length === 1 && seats[yourSeats[0]].outcome;
  if (outcome) return outcome === "won" ? ["Won", "good"] : ["Lost"];
  return [{ cancelled: "Cancelled", declined: "Declined" }[result.reason] ?? "Over"];
}
