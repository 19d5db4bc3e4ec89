/** @import {Contest, GameType, SchoolClass} from "botyard-api" */
/** @import {GameModule} from "../shell/game-modules.js" */
import { post } from "../api/client.js";
import { ruleFields } from "../play/rule-fields.js";
import { go } from "../shell/router.js";
import { checkbox, disclosure, field, form, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { empty } from "../ui/feedback.js";
import { counted } from "../ui/words.js";

/** @typedef {{choice?: HTMLElement, fields: HTMLElement[], read: () => object}} Options */

/**
 * Sets a contest up, and goes to it.
 * @param {{type: GameType, module: GameModule}[]} games
 * @param {SchoolClass[]} classes those to choose from
 * @param {string} [classId] the one that it must be for
 */
export function newContestForm(games, classes, classId) {
  const name = h("input", { name: "name", required: true, maxlength: 60, placeholder: "Week 1" });
  const audience = select(["Whoever joins by its code", ...classes.map((each) => `The class ${each.name}`)], undefined);
  const closesAt = h("input", { name: "closesAt", type: "datetime-local" });
  const setups = games
    .filter(({ module }) => module.duels || module.scripts)
    .map(({ type, module }) => {
      const rules = ruleFields(type.rules, module.duels && module.liveRules);
      const options = module.duels ? duelOptions(Boolean(module.scripts), rules.usePresets) : scoredOptions();
      return { type, rules, options };
    });
  if (!setups.length) return empty("No game here has contests.");
  const names = Object.fromEntries(setups.map(({ type }) => [type.type, type.name]));
  const usual = games.find(({ module }) => module.scripts && !module.duels);
  const game = select(Object.keys(names), usual?.type.type, (type) => names[type]);
  const choice = h("div");
  const more = h("div", "stack");
  const showOptions = () => {
    const { options, rules } = setups[game.selectedIndex];
    choice.hidden = !options.choice;
    fill(choice, options.choice);
    fill(more, options.fields, rules.element);
  };
  game.addEventListener("change", showOptions);
  showOptions();
  const fields = [
    field("Contest name", name),
    classes.length > 0 && field("For", audience, "In a class’s contest, every pupil is an entrant."),
    h("div", "fields", field("Game", game), field("Closes at", closesAt, "Leave it empty to close it yourself.")),
    choice,
    disclosure("Options and rules", more),
  ];
  return form(fields, "Set it up", async () => {
    const { type, rules, options } = setups[game.selectedIndex];
    const chosen = classId ?? classes[audience.selectedIndex - 1]?.id;
    /** @type {Contest} */
    const { id } = await post("/contests", {
      name: name.value.trim(),
      type: type.type,
      // A code to join by would only be mistaken for the pupils' own.
      ...(chosen && { classId: chosen, joinByCode: false }),
      closesAt: closesAt.value ? new Date(closesAt.value).toISOString() : undefined,
      [type.type]: { rules: rules.changed() },
      ...options.read(),
    });
    go(`/contests/${id}`);
  });
}

/**
 * @param {boolean} hasScripts
 * @param {(use: boolean) => void} useLiveRules
 * @returns {Options}
 */
function duelOptions(hasScripts, useLiveRules) {
  const live = roundOptions();
  if (!hasScripts) return live;
  const open = openScriptsBox();
  const play = select(["Live duels, in rounds", "Scripts, which play each other"], undefined);
  const byScripts = () => play.selectedIndex === 1;
  const shown = h("div", "stack");
  const show = () => {
    fill(shown, byScripts() ? open : live.fields);
    useLiveRules(!byScripts());
  };
  play.addEventListener("change", show);
  show();
  return {
    choice: field("Entrants play", play),
    fields: [shown],
    read: () => (byScripts() ? { format: "scripts", openScripts: open.input.checked } : live.read()),
  };
}

/** @returns {Options} */
function roundOptions() {
  /** @type {Record<string, object>} */
  const formats = { "By the number of entrants": {}, "Round robin": { format: "round_robin" } };
  for (const rounds of [3, 5, 7]) formats[counted(rounds, "Swiss round")] = { rounds };
  const format = select(Object.keys(formats), undefined);
  return { fields: [field("Format", format)], read: () => formats[format.value] };
}

/** @returns {Options} */
function scoredOptions() {
  const games = select([100, 1000, 10000], 1000, (count) => counted(count, "game"));
  const open = openScriptsBox();
  return {
    fields: [field("Each script plays", games), open],
    read: () => ({ games: Number(games.value), openScripts: open.input.checked }),
  };
}

function openScriptsBox() {
  return checkbox("Let anyone read the scripts afterwards", false);
}
