/** @import {GameType, SeatRequest, Snapshot} from "botyard-api" */
import { post } from "../api/client.js";
import { ensurePlayer } from "../players/sign-in.js";
import { moduleOf, modules } from "../shell/game-modules.js";
import { go } from "../shell/router.js";
import { checkbox, disclosure, field, form, select } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { label } from "../ui/words.js";
import { ruleFields } from "./rule-fields.js";

export const ME = { player: "me" };

/** @param {string} type named only if another game has duels too */
export function ratedDuelPath(type) {
  return modules.filter(({ duels }) => duels).length > 1 ? `/matchmaking?type=${type}` : "/matchmaking";
}

/** @param {GameType} type */
export function houseBotMenu({ type, houseBots }) {
  return select(houseBots, moduleOf(type)?.duels?.usualBot, label, { "aria-label": "House bot" });
}

/**
 * Creates a game and goes to it. An open seat is for whoever is sent the link, unless the game is made public.
 * @param {string} type
 * @param {SeatRequest[]} seats
 * @param {{rules?: object, position?: object, seed?: string, visibility?: string, metadata?: object}} [options]
 */
export async function startGame(type, seats, { rules, position, ...options } = {}) {
  await ensurePlayer();
  const member = { ...position, rules: { ...moduleOf(type)?.liveRules, ...rules } };
  const visibility = seats.some(({ player, bot }) => !player && !bot) ? "unlisted" : "public";
  /** @type {Snapshot} */
  const { id } = await post("/games", { type, seats, visibility, [type]: member, ...options });
  // Nothing else moves a game of house bots that has no clock.
  if (seats.every(({ bot }) => bot)) await post(`/games/${id}/advance`, { count: 3000 });
  go(`/games/${id}${seats.every(({ bot }) => bot) ? "?play" : ""}`);
}

/**
 * Asks for seats, seed and rules, and starts that game.
 * @param {GameType} type
 */
export async function customGame(type) {
  await ensurePlayer();
  /** @type {Record<string, SeatRequest>} */
  const occupants = {
    Me: ME,
    ...(type.seats > 1 && { "Whoever joins": {} }),
    ...Object.fromEntries(type.houseBots.map((bot) => [`${label(bot)} bot`, { bot }])),
  };
  const names = Object.keys(occupants);
  const seats = Array.from({ length: type.seats }, (_, seat) => select(names, names[seat]));
  const seed = h("input", { name: "seed", maxlength: 200, placeholder: "Random", spellcheck: "false" });
  const listed = checkbox("Show it in the public lists", true);
  const rules = ruleFields(type.rules, moduleOf(type.type)?.liveRules);
  const fields = [
    h(
      "div",
      "fields",
      seats.map((menu, seat) => field(moduleOf(type.type)?.seatName(seat) ?? "Player", menu)),
    ),
    field("Seed", seed, "The same seed gives the same game."),
    listed,
    disclosure("Rules", rules.element),
  ];
  const start = () =>
    startGame(
      type.type,
      seats.map(({ value }) => occupants[value]),
      {
        rules: rules.changed(),
        seed: seed.value || undefined,
        visibility: listed.input.checked ? "public" : "unlisted",
      },
    );
  await ask(`Set up ${type.name}`, () => form(fields, "Start the game", start));
}
