/** @import {GameSummary} from "botyard-api" */
import { gameName } from "../api/catalogue.js";
import { session } from "../api/session.js";
import { moduleOf } from "../shell/game-modules.js";
import { h } from "../ui/dom.js";
import { listing } from "../ui/listing.js";
import { linkRow } from "../ui/rows.js";
import { counted, moment } from "../ui/words.js";
import { TIE, isYourTurn, occupant, ownFirst, wasPlayed } from "./words.js";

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
  const { id, type, status, rated, createdAt, result } = game;
  const seats = ownFirst(game);
  const taken = seats.filter(({ player, bot, reservedFor }) => player || bot || reservedFor);
  const players = (taken.length ? taken : [seats[0]]).map((seat, index) => [index > 0 && " vs ", occupant(seat)]);
  const facts = [
    gameName(type),
    rated && "rated",
    (result ? wasPlayed(game, result) : status === "active") &&
      (seats.length > 1 ? seats.map(({ score }) => score).join("–") : counted(seats[0].score, "point")),
    result?.reason === "forfeited" && "missed turns",
    moment(createdAt),
  ];
  const [state, kind] = stateOf(game);
  const tag = h("span", `tag ${kind ?? ""}`, state);
  return linkRow({ path: `/games/${id}`, emblem: moduleOf(type)?.emblem(), title: players, facts, tag });
}

/** @param {GameSummary} game */
function stateOf(game) {
  const { status, turn, seats, yourSeats, result } = game;
  if (status === "waiting") {
    const empty = seats.filter(({ player, bot }) => !player && !bot);
    if (empty.some(({ reservedFor }) => reservedFor && reservedFor.id === session.player?.id))
      return ["Invited", "effect"];
    return yourSeats.length || empty.every(({ reservedFor }) => reservedFor) ? ["Waiting"] : ["Join", "effect"];
  }
  if (!result) return isYourTurn(game) ? ["Your turn", "effect"] : [`Turn ${turn}`];
  const unplayed = { cancelled: "Cancelled", declined: "Declined", abandoned: "Abandoned" }[result.reason];
  if (unplayed || seats.length === 1) return [unplayed ?? "Over"];
  if (result.winner === undefined) return [result.reason === "forfeited" ? "Nobody won" : TIE];
  if (yourSeats.length !== 1) return ["Over"];
  return yourSeats[0] === result.winner ? ["Won", "good"] : ["Lost"];
}
