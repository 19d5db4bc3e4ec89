/** @import {Block, Event, GameType, Player, Profile, ProfileRating, Robot} from "botyard-api" */
/** @import {GameFacts} from "../../play/words.js" */
/** @import {Frame} from "./frames.js" */
import { meaning } from "../../api/catalogue.js";
import { get } from "../../api/client.js";
import { occupant } from "../../play/words.js";
import { playerLink } from "../../players/profile-link.js";
import { h, refill } from "../../ui/dom.js";
import { explainAt } from "../../ui/explainer.js";
import { icon } from "../../ui/icons.js";
import { figure, label, unseen } from "../../ui/words.js";
import { badge, robotArt, seatLetter } from "./art.js";
import { positionOf } from "./frames.js";
import { lessons } from "./lessons.js";

/**
 * A seat's player, score, energy and effects at a frame, and the program that it runs there. Its parts are too small
 * for a finger, so the whole is one button, which explains the part that was pressed or else all of them.
 */
export class SeatCard {
  #summary = h("button", { type: "button", class: "summary", "aria-expanded": false });
  #ran = h("div", { class: "ran", role: "group", "aria-label": "Blocks that ran" });
  /** @type {Record<string, string | false | undefined>} By a part's `data-topic`. */
  #explanations = {};
  /** @type {ProfileRating | undefined} */
  #rating;
  #ratingFor = "";
  /** @type {Partial<Player> | undefined} If they have a profile here. */
  #player;
  #redraw = () => {};
  #type;
  #seat;
  #signal;

  /**
   * @param {GameType} type
   * @param {number} seat
   * @param {AbortSignal} signal
   */
  constructor(type, seat, signal) {
    this.#type = type;
    this.#seat = seat;
    this.#signal = signal;
    const attributes = { class: `seat seat-${seat}`, "aria-label": `Robot ${seatLetter(seat)}` };
    this.element = h("section", attributes, this.#summary, this.#ran);
    this.#summary.addEventListener("click", ({ target }) => this.#explain(/** @type {Element} */ (target)));
  }

  /**
   * @param {GameFacts & {id?: string, rated?: boolean}} game
   * @param {Frame} frame
   * @param {boolean} isLatest whether no frame comes after it
   */
  show(game, frame, isLatest) {
    this.#redraw = () => this.#drawSummary(game, frame, isLatest);
    this.#redraw();
    this.#fetchRating(game, isLatest);
    const blocks = frame.turn.seats[this.#seat]?.program?.blocks ?? [];
    const running = frame.events.filter((event) => event.seat === this.#seat && event.blockPath);
    const none = frame.turn.turn === 0 ? "No turn has run yet" : "No blocks ran";
    refill(this.#ran, [blocks, running, none], () =>
      blocks.length ? blocks.map((block, index) => chip(block, `/blocks/${index}`, running)) : none,
    );
  }

  /**
   * @param {GameFacts & {rated?: boolean}} game
   * @param {Frame} frame
   * @param {boolean} isLatest
   */
  #drawSummary(game, frame, isLatest) {
    const seat = this.#seat;
    const facts = game.seats[seat];
    const { score, energy, effects } = frame.robots[seat];
    const { rules, firstSeat } = positionOf(frame.turn);
    const resting = frame.tick === undefined;
    const first = resting && game.status === "active" && firstSeat === seat;
    const ready = isLatest && facts?.submitted;
    const yours = game.yourSeats?.includes(seat);
    const rating = this.#rating
      ? `${figure(this.#rating.rating)}${this.#rating.provisional ? "?" : ""}`
      : game.rated && "Unrated";
    const told = lessons(this.#type, rules);
    const held = effects.map(({ kind }) => `${label(kind)}: ${meaning(this.#type.chestContents, kind)}`);
    this.#explanations = {
      who: meaning(this.#type.houseBotDescriptions, facts?.bot) || (rating && aboutRating(this.#rating)),
      score: `${told.scoring} ${told.goal}`,
      energy: told.energy,
      effect: held.length > 0 && `${held.join(" ")} ${told.effects}`,
      first: first && told.first,
      ready: ready && "Ready means that this player has submitted.",
    };
    const who = occupant(facts);
    refill(this.#summary, [who.textContent, yours, rating, score, energy, effects, resting, first, ready], () => [
      h(
        "span",
        "heading",
        badge(robotArt(seat), true),
        part("who", "who", who, yours && h("small", {}, " you")),
        part("score", "score", h("b", {}, score), h("small", {}, `/${rules.pointLimit}`), unseen(" points")),
      ),
      h("progress", { value: score, max: rules.pointLimit, "aria-hidden": true }),
      h(
        "span",
        "tags",
        part("energy", "tag energy", icon("energy"), energy, unseen(" energy")),
        effects.map((effect) => effectTag(effect, resting)),
        first && part("first", "tag", h("span", {}, h("span", "wide", "Goes "), h("span", "first", "first"))),
        ready && part("ready", "tag good", icon("check"), h("span", "wide", "Ready")),
        rating && part("who", "rating", unseen("Rating "), rating),
        icon("help"),
      ),
    ]);
  }

  /** @param {Element} pressed */
  #explain(pressed) {
    const topic = pressed.closest("[data-topic]")?.getAttribute("data-topic") ?? "";
    const texts = this.#explanations[topic] ? [this.#explanations[topic]] : Object.values(this.#explanations);
    const content = texts.map((text) => text && h("p", {}, text));
    if (this.#player && (topic === "who" || !topic)) content.push(h("p", {}, "Profile: ", playerLink(this.#player)));
    explainAt(this.#summary, content, { subject: topic });
  }

  /**
   * Only a stored game's players are this server's. An ending changes the rating, which must not show before it does.
   * @param {GameFacts & {id?: string}} game
   * @param {boolean} isLatest
   */
  #fetchRating({ id, type, seats, result }, isLatest) {
    const player = seats[this.#seat]?.player;
    const wanted = `${player?.id}/${Boolean(result)}`;
    if (!id || !player?.name || wanted === this.#ratingFor || (this.#ratingFor && !isLatest)) return;
    this.#ratingFor = wanted;
    this.#player = player;
    get(`/players/${player.id}`, { signal: this.#signal }).then(
      (/** @type {Profile} */ { ratings }) => {
        this.#rating = ratings.find((rating) => rating.type === type);
        this.#redraw();
      },
      // A blocked player has no profile, and the game needs none.
      () => undefined,
    );
  }
}

/** @type {(topic: string, kind: string, ...content: import("../../ui/dom.js").Child[]) => HTMLElement} */
const part = (topic, kind, ...content) => h("span", { class: kind, "data-topic": topic }, ...content);

/** @param {ProfileRating | undefined} rating */
function aboutRating(rating) {
  if (!rating) return "This player has not finished a rated duel yet.";
  const doubt = rating.provisional ? " The question mark says that it rests on few games." : "";
  return `This player’s rating is ${figure(rating.rating)}. Winning rated duels raises it.${doubt}`;
}

/**
 * @param {Robot["effects"][number]} effect
 * @param {boolean} resting events do not count movements, so the number is known only between turns
 */
function effectTag({ kind, movementsLeft }, resting) {
  const left = resting && [` ${movementsLeft}`, unseen(" moves left")];
  return part("effect", "tag effect", icon("star"), h("span", "wide", label(kind)), left);
}

/**
 * @param {Block} block
 * @param {string} path
 * @param {Event[]} running the seat's events in this tick
 * @returns {HTMLElement}
 */
function chip({ op, times, body = [] }, path, running) {
  if (op === "loop") {
    const round = running.find(({ blockPath }) => blockPath?.startsWith(`${path}/`))?.iteration;
    const count = round === undefined ? `×${times}` : `${round + 1}/${times}`;
    return h(
      "span",
      "chip-loop op-loop",
      unseen("Loop "),
      h("b", {}, count),
      body.map((action, index) => chip(action, `${path}/body/${index}`, running)),
    );
  }
  const own = running.filter(({ blockPath }) => blockPath === path);
  const failed = own.some(({ kind }) => kind === "failed");
  const attributes = {
    class: `chip op-${op}${failed ? " failed" : ""}`,
    title: label(op),
    "aria-current": own.length ? "step" : undefined,
  };
  return h("span", attributes, icon(op), unseen(label(op)), failed && h("i", {}, icon("cross"), unseen(" failed")));
}
