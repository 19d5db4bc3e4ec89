/** @import {Seat} from "botyard-api" */
/** @import {LiveGame} from "../api/live-game.js" */
import { post } from "../api/client.js";
import { session } from "../api/session.js";
import { asPlayer, signInPath } from "../players/sign-in.js";
import { linkTo } from "../shell/router.js";
import { button, copyButton, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/feedback.js";
import { name } from "../ui/words.js";
import { occupant } from "./words.js";

/**
 * What a game that has not begun needs: an invitation to pass on, or a seat to take or decline.
 * @param {LiveGame} live
 */
export function waitingBanner(live) {
  const { seats, yourSeats } = live.snapshot;
  const empty = seats.filter(({ player, bot }) => !player && !bot);
  const invited = empty.some(({ reservedFor }) => reservedFor && reservedFor.id === session.player?.id);
  const open = empty.some(({ reservedFor }) => !reservedFor);
  if (invited || (open && !yourSeats.length)) return seatOffer(live, invited);
  return open ? invitation(live) : awaited(empty[0]);
}

/**
 * @param {LiveGame} live
 * @param {boolean} invited
 */
function seatOffer(live, invited) {
  const answer = async (/** @type {string} */ route) => live.accept(await post(`${live.path}/${route}`));
  const join = button("Join this game", { kind: "primary" }, () => asPlayer(() => answer("join")));
  const decline = invited && button("Decline", {}, () => answer("decline"));
  const host = live.snapshot.seats.find(({ player, bot }) => player || bot);
  const words = host
    ? [h("b", {}, occupant(host)), invited ? " invites you to play." : " is waiting for an opponent."]
    : "This game needs players.";
  return notice("flag", h("div", "row spread", h("p", {}, words), h("div", "row", join, decline)));
}

/** @param {LiveGame} live */
function invitation({ path, snapshot }) {
  const link = linkTo(path);
  /** @type {HTMLInputElement} */
  const address = h("input", {
    readonly: true,
    value: link,
    "aria-label": "Invitation link",
    onfocus: () => address.select(),
  });
  const who = snapshot.visibility === "public" ? "Anyone in the lobby can join too." : "Only the link lets someone in.";
  const words = h("p", {}, h("b", {}, "Waiting for an opponent."), ` Send a friend this link. ${who}`);
  const sharing = h("div", "row grows", address, copyButton("Copy invitation", { kind: "primary" }, link));
  return notice("clock", h("div", "stack", words, sharing));
}

/** @param {Seat} seat */
function awaited({ reservedFor }) {
  const words = h("p", {}, "Waiting for ", h("b", {}, name(reservedFor?.name)), " to accept the invitation.");
  const signIn = !session.player && linkButton("That is me", {}, `#${signInPath()}`);
  return notice("clock", h("div", "row spread", words, signIn));
}
