/** @import {Contest, GameType} from "botyard-api" */
/** @import {GameModule} from "../shell/game-modules.js" */
import { post } from "../api/client.js";
import { ruleFields } from "../play/rule-fields.js";
import { go } from "../shell/router.js";
import { checkbox, disclosure, field, form, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { empty } from "../ui/feedback.js";
import { counted } from "../ui/words.js";

/** @typedef {{fields: HTMLElement[], read: () => object}} Options */

/**
 * Sets a contest up, and goes to it.
 * @param {{type: GameType, module: GameModule}[]} games
 */
export function newContestForm(games) {
  const name = h("input", { required: true, maxlength: 60, pattern: ".*\\S.*", placeholder: "Class 9b" });
  const closesAt = h("input", { type: "datetime-local" });
  const setups = games
    .filter(({ module }) => module.duels || module.scripts)
    .map(({ type, module }) => ({
      type,
      rules: ruleFields(type.rules),
      options: module.duels ? duelOptions() : scoredOptions(),
    }));
  if (!setups.length) return empty("No game here has contests.");
  const game = select(
    setups.map(({ type }) => [type.type, type.name]),
    games.find(({ module }) => module.scripts)?.type.type,
  );
  const more = h("div", "stack");
  const showOptions = () => {
    const { options, rules } = setups[game.selectedIndex];
    fill(more, options.fields, rules.element);
  };
  game.addEventListener("change", showOptions);
  showOptions();
  const fields = [
    field("Contest name", name),
    h("div", "fields", field("Game", game), field("Closes at", closesAt, "Leave it empty to close it yourself.")),
    disclosure("Options and rules", more),
  ];
  return form(fields, "Set it up", async () => {
    const { type, rules, options } = setups[game.selectedIndex];
    /** @type {Contest} */
    const { id } = await post("/contests", {
      name: name.value.trim(),
      type: type.type,
      closesAt: closesAt.value ? new Date(closesAt.value).toISOString() : undefined,
      [type.type]: { rules: rules.changed() },
      ...options.read(),
    });
    go(`/contests/${id}`);
  });
}

/** @returns {Options} */
function duelOptions() {
  const formats = [
    { text: "By the number of entrants", request: {} },
    { text: "Round robin", request: { format: "round_robin" } },
    ...[3, 5, 7].map((rounds) => ({ text: counted(rounds, "Swiss round"), request: { rounds } })),
  ];
  const format = select(
    formats.map(({ text }) => [text, text]),
    undefined,
  );
  return { fields: [field("Format", format)], read: () => formats[format.selectedIndex].request };
}

/** @returns {Options} */
function scoredOptions() {
  const games = select(
    [100, 1000, 10000].map((count) => [count, counted(count, "game")]),
    1000,
  );
  const open = checkbox("Let anyone read the scripts afterwards", false);
  return {
    fields: [field("Each script plays", games), open],
    read: () => ({ games: Number(games.value), openScripts: open.input.checked }),
  };
}
