/** @import {Entrant, GameType, Removal} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
/** @import {KeySheet} from "./key-sheet.js" */
import { post } from "../api/client.js";
import { houseBotMenu } from "../play/new-game.js";
import { button, card } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { rowTool, titled } from "../ui/rows.js";
import { byName, sieve } from "../ui/sieve.js";
import { counted, moment, name } from "../ui/words.js";
import { giveKey, letBackIn, remove, rename } from "./entrant-changes.js";
import { showEntries } from "./entries.js";
import { formatOf } from "./format.js";
import { liveListing } from "./live-listing.js";
import { addRoster } from "./roster.js";

/** @type {Record<string, string>} */
const ORIGINS = { code: "by code", roster: "roster", class: "class", bot: "house bot" };

/** @type {Record<string, (entrants: Entrant[]) => Entrant[]>} They come in the order that they joined. */
const ORDERS = {
  "By name": (entrants) => entrants.toSorted(byName),
  "Newest first": (entrants) => entrants.toReversed(),
  "Oldest first": (entrants) => entrants,
};

/** @type {typeof ORDERS} */
const SCRIPT_ORDERS = {
  "Fewest scripts": (entrants) => entrants.toSorted((a, b) => a.entries - b.entries || byName(a, b)),
};

/**
 * Who takes part, for the organiser to add to, correct and remove from.
 * @param {LiveContest} live
 * @param {GameType} type
 * @param {KeySheet} keys
 */
export function entrantsCard(live, type, keys) {
  const { duels, scored } = formatOf(live.contest);
  const { classId } = live.contest;
  const { controls, show } = sieve({
    noun: "entrants",
    textOf: (/** @type {Entrant} */ entrant) => entrant.name,
    orders: { ...ORDERS, ...(scored && SCRIPT_ORDERS) },
    draw: (entrants) => h("ul", "rows entrants", entrants.map(line)),
    whenEmpty: classId ? "The class has no pupils yet." : "Show the code, or add a roster and hand out its keys.",
  });
  const line = (/** @type {Entrant} */ entrant) => row(live, entrant, keys);
  const bot = houseBotMenu(type);
  const addBot = button("Add the bot", {}, () =>
    post(`${live.path}/entrants`, { bot: bot.value }).then(() => live.refresh()),
  );
  const adding = h(
    "div",
    "row",
    !classId && button("Add a roster", { icon: "upload" }, () => addRoster(live, keys)),
    (duels || scored?.rated) && h("div", "row", bot, addBot),
  );
  live.watch(({ status }) => (adding.hidden = status !== "open"));
  const link = h("a", { href: `#/classes/${classId}` }, "the class’s page");
  const ofClass = classId && h("p", "hint", "Add pupils and replace their codes on ", link, ".");
  return card("Entrants", ofClass, adding, controls, liveListing(live, "entrants", {}, show), removals(live));
}

/**
 * @param {LiveContest} live
 * @param {Entrant} entrant
 * @param {KeySheet} keys
 */
function row(live, entrant, keys) {
  const { bot, entries, joinedAt, origin } = entrant;
  const writesScripts = formatOf(live.contest).scored && !bot;
  const facts = [ORIGINS[origin], joinedAt && moment(joinedAt), writesScripts && counted(entries, "script")];
  return h(
    "li",
    {},
    titled(name(entrant.name), facts),
    h(
      "span",
      "tools",
      writesScripts && rowTool(`Scripts of ${entrant.name}`, "code", () => showEntries(live, entrant)),
      !bot && rowTool(`Rename ${entrant.name}`, "pencil", () => rename(live, entrant)),
      !bot && origin !== "class" && rowTool(`New key for ${entrant.name}`, "key", () => giveKey(live, entrant, keys)),
      rowTool(`Remove ${entrant.name}`, "cross", () => remove(live, entrant)),
    ),
  );
}

/** @param {LiveContest} live */
function removals(live) {
  const line = (/** @type {Removal} */ removal) => {
    const back = button("Let back in", { kind: "quiet small" }, () => letBackIn(live, removal));
    back.ariaLabel = `Let back in: ${removal.name}`;
    return h("li", {}, titled(name(removal.name), [moment(removal.removedAt)]), live.underWay && back);
  };
  const draw = (/** @type {Removal[]} */ all) =>
    all.length > 0 && [h("h3", {}, "Removed"), h("ul", "rows entrants", all.map(line))];
  return liveListing(live, "removals", { everySeconds: 60 }, draw);
}
