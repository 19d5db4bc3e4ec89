// Draws a snapshot: the stage, the clock, the board and the seats.

import { element, make } from "./page.js";

/** @import {GameType, Snapshot} from "botyard-api" */

/** @type {Record<string, string>} */
const ARROWS = { north: "▲", east: "▶", south: "▼", west: "◀" };
let clock = 0;

/** @param {Snapshot} game */
function countDown({ deadline, serverTime }) {
  clearInterval(clock);
  element("clock").textContent = "";
  if (!deadline) return;
  const closesAt = performance.now() + Date.parse(deadline) - Date.parse(serverTime);
  const tick = () => {
    element("clock").textContent = `${Math.max(0, Math.ceil((closesAt - performance.now()) / 1000))} s left`;
  };
  tick();
  clock = setInterval(tick, 250);
}

/**
 * @param {string} symbol
 * @param {GameType} type
 */
function tile(symbol, { tiles }) {
  const kind = tiles?.find((candidate) => candidate.symbol === symbol);
  return make("span", { className: kind?.name, title: kind?.description }, kind?.points ? `${kind.points}` : "");
}

/**
 * @param {Snapshot} game
 * @param {GameType} type
 */
export function draw(game, type) {
  if (!game.mining) return;
  const { board, robots, rules } = game.mining;
  const [yours] = game.yourSeats;
  const { outcome } = game.seats[yours];
  const ending = outcome ? `You ${outcome}` : "The duel is over";
  element("stage").textContent = game.result ? ending : `Turn ${game.turn} of ${rules.turnLimit}`;
  countDown(game);

  const rows = board.map((row) => [...row].map((symbol) => tile(symbol, type)));
  robots.forEach(({ x, y, facing }, seat) =>
    rows[y][x].append(make("b", { className: `seat-${seat}` }, ARROWS[facing])),
  );
  element("board").style.setProperty("--columns", `${board[0].length}`);
  element("board").replaceChildren(...rows.flat());

  const seats = game.seats.map(({ seat, player, bot, score, submitted }) => {
    const name = make("b", { className: `seat-${seat}` }, `${player?.name ?? bot}${seat === yours ? " (you)" : ""}`);
    return make("li", {}, name, ` ${score} points, ${robots[seat].energy} energy${submitted ? ", submitted" : ""}`);
  });
  element("seats").replaceChildren(...seats);
}
