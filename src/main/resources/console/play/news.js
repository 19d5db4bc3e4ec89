/** @import {LiveGame} from "../api/live-game.js" */
import { setNews } from "../shell/title.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { name } from "../ui/words.js";
import { isYourTurn, opponentOf } from "./words.js";

/**
 * Tells a player that their friend has joined or that it is their turn, also in the tab's title.
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 * @returns {HTMLElement} a tag that shows while it is their turn
 */
export function tellNews(live, signal) {
  const tag = h("span", "tag effect your-turn", "Your turn");
  let before = live.snapshot;
  let joined = "";
  const tell = () => {
    const game = live.snapshot;
    const opponent = opponentOf(game);
    const due = isYourTurn(game);
    if (opponent && before.status === "waiting" && before.yourSeats.length && due) {
      joined = `${opponent.name} joined`;
      toast([name(opponent.name), " joined. It is your turn."]);
    } else if (game.turn > before.turn || !due) {
      joined = "";
      if (opponent && due) toast("It is your turn.");
    }
    const ended = game.result && !before.result && "Game over";
    setNews([joined, due && "Your turn", ended].filter(Boolean).join(" · "), signal);
    tag.hidden = !due || !opponent;
    before = game;
  };
  live.addEventListener("change", tell);
  tell();
  return tag;
}
