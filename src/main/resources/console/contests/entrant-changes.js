/** @import {Entrant, Removal, RosterRow} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
/** @import {KeySheet} from "./key-sheet.js" */
import { erase, json, post, send } from "../api/client.js";
import { refusedWith } from "../api/problem.js";
import { registrationCode } from "../players/registration-code.js";
import { field, form } from "../ui/controls.js";
import { ask, confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { counted, name } from "../ui/words.js";
import { formatOf } from "./format.js";

/** @type {(live: LiveContest, entrant: Entrant) => string} */
const pathOf = ({ path }, { id }) => `${path}/entrants/${id}`;

/**
 * @param {LiveContest} live
 * @param {Entrant} entrant
 */
export async function rename(live, entrant) {
  const input = h("input", { name: "name", required: true, maxlength: 60, value: entrant.name });
  const ofClass = entrant.origin === "class";
  const path = ofClass ? `/classes/${live.contest.classId}/pupils/${entrant.player?.id}` : pathOf(live, entrant);
  const save = async () => {
    await json("PATCH", path, { body: { name: input.value.trim() } });
    live.touch();
  };
  const hint = ofClass && "It changes in the class and in all its contests.";
  await ask("Rename the entrant", (done) =>
    form(field("Name in the standings", input, hint), "Rename", () => save().then(done)),
  );
}

/**
 * @param {LiveContest} live
 * @param {Entrant} entrant
 * @param {KeySheet} keys
 */
export async function giveKey(live, entrant, keys) {
  const move = !entrant.keyId;
  const code = move ? registrationCode() : undefined;
  const inDuel = formatOf(live.contest).duels && live.contest.status === "running";
  const fields = [
    h("p", {}, "The old key of ", name(entrant.name), move ? " stops working in this contest." : " stops working."),
    move &&
      h(
        "p",
        "hint",
        "Their place, scripts and results here move to a new account, whose key you get. ",
        "Their own account, with all else in it, stays out of your reach.",
        inDuel && " The new key plays from the next round on.",
      ),
    code?.element,
  ];
  const issue = async () => {
    /** @type {RosterRow} */
    const row = await post(`${pathOf(live, entrant)}/key`, { move }, { headers: code?.headers(), attempts: 1 });
    // Even if the dialog was closed meanwhile, since the old key has stopped.
    keys.add([row]);
    live.touch();
  };
  await ask("Make a new key?", (done) => form(fields, "Make it", () => issue().then(done)));
  keys.slips.element.focus();
}

/**
 * @param {LiveContest} live
 * @param {Entrant} entrant
 */
export async function remove(live, entrant) {
  const { bot, entries } = entrant;
  const consequence = [
    name(entrant.name),
    " leaves the standings.",
    entries > 0 && ` Their ${counted(entries, "entered script")} will be deleted.`,
    live.contest.status === "running" && " A duel under way goes to the opponent.",
    !bot && " They are told, and keep their account.",
    !bot && (live.underWay ? " It cannot join again unless you let them back in." : " This cannot be undone."),
  ];
  await confirm("Remove this entrant?", consequence, "Remove");
  await erase(pathOf(live, entrant));
  await live.refresh();
}

/**
 * @param {LiveContest} live
 * @param {Removal} removal
 */
export async function letBackIn(live, removal) {
  await send("DELETE", `${live.path}/removals/${removal.id}`).catch((error) => {
    if (!refusedWith(error, "name_taken")) throw error;
    throw new Error("Another entrant has that name by now. Rename or remove them first.");
  });
  toast([name(removal.name), " is back in."]);
  await live.refresh();
}
