/** @import {GamePage, Player, Snapshot} from "botyard-api" */
/** @import {LiveGame} from "../api/live-game.js" */
import { get, post } from "../api/client.js";
import { pause } from "../api/pause.js";
import { refusedWith } from "../api/problem.js";
import { session } from "../api/session.js";
import { go } from "../shell/router.js";
import { setNews } from "../shell/title.js";
import { button } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { report } from "../ui/feedback.js";
import { name } from "../ui/words.js";

const LOOK_EVERY_MILLISECONDS = 3000;

/**
 * The button that asks for a rematch. While the opponent is asking for one, it gives way to their offer.
 * @param {LiveGame} live a finished game of the user's
 * @param {Player} opponent
 * @param {AbortSignal} signal
 */
export function rematch({ path, snapshot }, opponent, signal) {
  const element = h("div", "row");
  const play = async () => {
    /** @type {Snapshot} */
    const { id } = await post(`${path}/rematch`);
    go(`/games/${id}`);
  };
  const decline = async (/** @type {string} */ id) => {
    await post(`/games/${id}/decline`);
    watching.abort();
    setNews(undefined, signal);
    refill(element, "declined", () => "You declined the rematch.");
  };
  const draw = (/** @type {string | undefined} */ offer) => {
    if (offer || element.children.length > 1) setNews(offer && `${opponent.name} wants a rematch`, signal);
    refill(element, offer, () =>
      offer
        ? [
            h("b", {}, name(opponent.name), ` wants a rematch${snapshot.rated ? ", not rated" : ""}.`),
            button("Accept", { kind: "primary" }, play),
            button("Decline", {}, () => decline(offer)),
          ]
        : button(snapshot.rated ? "Rematch, not rated" : "Rematch", { kind: snapshot.rated ? "" : "primary" }, play),
    );
  };
  const watching = new AbortController();
  const follow = async (/** @type {AbortSignal} */ signal) => {
    for (; ; await pause(LOOK_EVERY_MILLISECONDS, signal)) draw(await offerOf(opponent, path, signal));
  };
  draw(undefined);
  follow(AbortSignal.any([signal, watching.signal])).catch(report);
  return element;
}

/**
 * The id of the rematch that waits for the user. It looks in their list first, since the rematch's own route is a 404
 * until there is one, and browsers log each of those as an error.
 * @param {Player} opponent
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function offerOf(opponent, path, signal) {
  const options = { signal, attempts: Infinity };
  /** @type {GamePage} */
  const { items } = await get("/games", { ...options, query: { player: "me", status: "waiting" } });
  const invitations = items.filter(
    ({ seats }) =>
      seats.some(({ player }) => player?.id === opponent.id) &&
      seats.some(({ player, reservedFor }) => !player && reservedFor?.id === session.player?.id),
  );
  if (!invitations.length) return undefined;
  /** @type {Snapshot | undefined} */
  const asked = await get(`${path}/rematch`, options).catch((error) => {
    if (!refusedWith(error, "rematch_not_found")) throw error;
  });
  return invitations.find(({ id }) => id === asked?.id)?.id;
}
