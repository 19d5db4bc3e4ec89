/** @import {Entrant, GameType, RosterRow} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
import { post, send } from "../api/client.js";
import { houseBotMenu } from "../play/new-game.js";
import { button, card } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { titled } from "../ui/rows.js";
import { counted, name } from "../ui/words.js";
import { showEntries } from "./entries.js";
import { formatOf } from "./format.js";
import { liveListing } from "./live-listing.js";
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
  const line = (/** @type {Entrant} */ entrant) => row(live, entrant, keys);
  const whenEmpty = "Show the code, or add a roster and hand out its keys.";
  const list = liveListing(live, "entrants", { size: 50, whenEmpty }, (all) => h("ul", "rows entrants", all.map(line)));
  const bot = houseBotMenu(type);
  const addBot = button("Add the bot", {}, () =>
    post(`${live.path}/entrants`, { bot: bot.value }).then(() => live.refresh()),
  );
  const { duels, scored } = formatOf(live.contest);
  const adding = h(
    "div",
    "row",
    button("Add a roster", { icon: "upload" }, () => addRoster(live, keys)),
    (duels || scored?.rated) && h("div", "row", bot, addBot),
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
  const writesScripts = formatOf(live.contest).scored && !entrant.bot;
  const facts = [ORIGINS[entrant.origin], writesScripts && counted(entrant.entries, "script")];
  return h(
    "li",
    {},
    titled(name(entrant.name), facts),
    entrant.entries > 0 && tool(`Scripts of ${entrant.name}`, "code", () => showEntries(live, entrant)),
    entrant.origin === "roster" && tool(`New key for ${entrant.name}`, "key", reissue),
    tool(`Remove ${entrant.name}`, "cross", remove),
  );
}
