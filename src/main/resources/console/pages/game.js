/** @import {GameType, Snapshot} from "botyard-api" */
/** @import {Visit} from "../shell/router.js" */
import { gameMember, gameType } from "../api/catalogue.js";
import { post } from "../api/client.js";
import { LiveGame } from "../api/live-game.js";
import { afterDuel, contestOf } from "../contests/next-duel.js";
import { finishedBanner } from "../play/banners.js";
import { gameView } from "../play/game-view.js";
import { ratedDuelPath } from "../play/new-game.js";
import { tellNews } from "../play/news.js";
import { waitingBanner } from "../play/waiting-banner.js";
import { moduleOf } from "../shell/game-modules.js";
import { linkTo } from "../shell/router.js";
import { button, copyButton, linkButton } from "../ui/controls.js";
import { countdown } from "../ui/countdown.js";
import { confirm } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";
import { report } from "../ui/feedback.js";

/**
 * A stored game, for its players and for anyone with its link, while it runs and afterwards.
 * @param {Visit} visit
 */
export async function gamePage({ id, query, signal }) {
  const live = await LiveGame.open(id, signal);
  const type = await gameType(live.snapshot.type);
  const contest = query.get("contest") ?? (await contestOf(live.snapshot, signal).catch(() => null));
  live.inContest = Boolean(contest);
  const source = { game: live.snapshot, turns: live.turns, live, fromStart: query.has("play") };
  const { element, resultDue } = gameView(type, source, signal);
  const facts = h("div", "tags");
  const wayOut = h("div", "row");
  const actions = h("div", "row", copyButton("Copy link", { icon: "link", kind: "quiet" }, linkTo(live.path)), wayOut);
  const banner = h("div", { class: "banner", role: "status" });
  /** @type {HTMLElement | false | undefined} Made before it is shown, since a contest's next duel will not wait. */
  let onward;
  let resultShown = false;

  const draw = () => {
    const { status, turn, rated, yourSeats, result } = live.snapshot;
    const limit = gameMember(live.snapshot).rules?.turnLimit;
    const progress =
      { waiting: "Not started", finished: "Over" }[status] ?? `Turn ${turn}${limit ? ` of ${limit}` : ""}`;
    const words = [progress, rated && "Rated", status === "active" && !yourSeats.length && "Watching live"];
    refill(facts, words, () => words.map((text) => text && h("span", "tag", text)));
    const leave = !result && yourSeats.length > 0 && (status === "waiting" ? "Cancel game" : "Resign");
    refill(wayOut, leave, () => leave && button(leave, { icon: "flag", kind: "quiet" }, () => resign(live)));
    if (result || (contest && !yourSeats.length)) onward ??= wayOn(type, live.snapshot, contest, signal);
    refill(banner, [status, yourSeats, resultShown], () => {
      if (status === "waiting") return waitingBanner(live);
      if (!result || !resultShown) return null;
      return finishedBanner(live, result, onward, signal);
    });
  };
  live.addEventListener("change", draw);
  resultDue.then(() => {
    resultShown = true;
    draw();
  });
  draw();
  live.follow().catch(report);
  const header = h(
    "header",
    "title-bar pinned",
    h("h1", {}, type.name),
    facts,
    tellNews(live, signal),
    countdown(live, signal),
    actions,
  );
  return h("div", "stack game-page", header, banner, element);
}

/**
 * Where a finished game leads, if not to another like it.
 * @param {GameType} type
 * @param {Snapshot} game
 * @param {string | null} contest
 * @param {AbortSignal} signal
 */
function wayOn(type, game, contest, signal) {
  return (
    (contest && afterDuel(contest, game, signal)) ||
    moduleOf(type.type)?.onward?.(type, game) ||
    (game.rated &&
      game.yourSeats.length > 0 &&
      linkButton("Find another opponent", { kind: "primary" }, `#${ratedDuelPath(type.type)}`))
  );
}

/** @param {LiveGame} live */
async function resign(live) {
  if (live.snapshot.status === "active")
    await confirm("Resign?", "The game ends now, and cannot be taken up again.", "Resign");
  await live.accept(await post(`${live.path}/resign`, { seat: live.snapshot.yourSeats[0] }));
}
