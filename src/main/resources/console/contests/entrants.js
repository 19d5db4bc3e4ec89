/** @import {Entrant, GameType, RosterRow} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
import { post, send } from "../api/client.js";
import { REFRESH_SECONDS } from "../api/live-contest.js";
import { houseBotMenu } from "../play/new-game.js";
import { button, card } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { empty } from "../ui/feedback.js";
import { listing } from "../ui/listing.js";
import { counted, name } from "../ui/words.js";
import { showEntries } from "./entries.js";
import { formatOf } from "./format.js";
import { addRoster } from "./roster.js";

/** @type {Record<string, string>} */
const ORIGINS = { code: "joined by code", roster: "from the roster", bot: "house bot" };

/**
 * Who takes part, for the organiser to add to and remove from.
 * @param {LiveContest} live
 * @param {GameType} type
 * @param {import("./key-sheet.js").KeySheet} keys
 */
export function entrantsCard(live, type, keys) {
  const { path, signal } = live;
  const list = listing(
    `${path}/entrants`,
    { signal, size: 50, everySeconds: 2 * REFRESH_SECONDS },
    (/** @type {Entrant[]} */ entrants) =>
      entrants.length
        ? h(
            "ul",
            "rows entrants",
            entrants.map((entrant) => row(live, entrant, keys)),
          )
        : empty("Show the code, or add a roster and hand out its keys."),
  );
  live.addEventListener("change", list.refresh);
  const bot = houseBotMenu(type);
  const addBot = button("Add the bot", {}, () =>
    post(`${path}/entrants`, { bot: bot.value }).then(() => live.refresh()),
  );
  const adding = h(
    "div",
    "row",
    button("Add a roster", { icon: "upload" }, () => addRoster(live, keys)),
    formatOf(live.contest).duels && h("div", "row", bot, addBot),
  );
  live.watch(({ status }) => (adding.hidden = status !== "open"));
  return card("Entrants", adding, list);
}

/**
 * @param {LiveContest} live
 * @param {Entrant} entrant
 * @param {import("./key-sheet.js").KeySheet} keys
 */
function row(live, entrant, keys) {
  const path = `${live.path}/entrants/${entrant.id}`;
  /** @type {(text: string, icon: string, action: () => unknown) => HTMLElement} */
  const tool = (text, icon, action) => button(text, { icon, iconOnly: true, kind: "quiet small" }, action);
  const reissue = async () => {
    await confirm("Make a new key?", ["The old key of ", name(entrant.name), " stops working."], "Make it");
    keys.add([/** @type {RosterRow} */ (await post(`${path}/key`, undefined, { attempts: 1 }))]);
  };
  const remove = async () => {
    await confirm("Remove this entrant?", [name(entrant.name), " leaves the standings for good."], "Remove");
    await send("DELETE", path);
    await live.refresh();
  };
  const facts = [ORIGINS[entrant.origin], formatOf(live.contest).scored && counted(entrant.entries, "script")];
  return h(
    "li",
    {},
    h("span", "what", h("b", {}, name(entrant.name)), h("small", {}, facts.filter(Boolean).join(" · "))),
    entrant.entries > 0 && tool(`Scripts of ${entrant.name}`, "code", () => showEntries(live, entrant)),
    entrant.origin === "roster" && tool(`New key for ${entrant.name}`, "key", reissue),
    tool(`Remove ${entrant.name}`, "cross", remove),
  );
}
