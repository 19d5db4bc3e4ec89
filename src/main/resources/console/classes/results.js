/** @import {ClassContest, ClassResults, PupilResult, PupilResults} from "botyard-api" */
/** @import {Column} from "../ui/table.js" */
/** @import {OpenClass} from "./open-class.js" */
import { gameName } from "../api/catalogue.js";
import { get } from "../api/client.js";
import { newContestForm } from "../contests/new-contest.js";
import { tagOfStatus } from "../contests/words.js";
import { moduleOf, offeredGames } from "../shell/game-modules.js";
import { button, toolCard } from "../ui/controls.js";
import { csvButton } from "../ui/csv-button.js";
import { ask } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { keepingPlace } from "../ui/keeping.js";
import { fetched } from "../ui/listing.js";
import { linkRow } from "../ui/rows.js";
import { BY_DATE_OR_NAME, byName, sieve } from "../ui/sieve.js";
import { table } from "../ui/table.js";
import { day, figure, name } from "../ui/words.js";

const REFRESH_SECONDS = 20;
const LEGEND =
  "Each cell has a score and its rank. A dash is no score, and an empty cell means that the pupil was not in that contest.";

/**
 * A class's contests, and the table of its pupils' results in them.
 * @param {OpenClass} open
 */
export function resultCards(open) {
  const { path, signal } = open;
  /** @type {() => Promise<ClassResults>} */
  const read = async () => (await Promise.all([get(`${path}/results`, { signal }), offeredGames()]))[0];
  const setUp = button("New contest", { icon: "trophy" }, async () => {
    const games = await offeredGames();
    await ask("New contest", () => newContestForm(games, [], open.schoolClass.id));
  });
  const { controls, show } = sieve({
    noun: "contests",
    textOf: (/** @type {ClassContest} */ contest) =>
      [contest.name, gameName(contest.type), day(contest.createdAt)].join(" "),
    orders: BY_DATE_OR_NAME,
    draw: (contests) => h("ul", "rows", contests.map(contestRow)),
    whenEmpty: "Every pupil is an entrant in the contests that you set up here.",
  });
  const below = h("div", { class: "stack optional", tabindex: -1 });
  const list = fetched({ signal, everySeconds: REFRESH_SECONDS }, read, (results) => {
    const { contests, items } = results;
    setUp.classList.toggle("primary", items.length > 0);
    keepingPlace(below, () => fill(below, contests.length > 0 && items.length > 0 && tableCard(open, results)));
    return show(contests);
  });
  open.addEventListener("change", list.refresh);
  return h("div", "stack", toolCard("Contests", setUp, controls, list), below);
}

/** @param {ClassContest} contest */
function contestRow({ id, name: title, type, status, createdAt }) {
  return linkRow({
    path: `/contests/${id}`,
    emblem: moduleOf(type)?.emblem(),
    title: name(title),
    facts: [gameName(type), day(createdAt)],
    tag: tagOfStatus(status),
  });
}

/**
 * @param {OpenClass} open
 * @param {ClassResults} results
 */
function tableCard(open, { contests, items }) {
  const download = csvButton(`${open.path}/results.csv`, () => `${open.schoolClass.name} results.csv`);
  const isShared = (/** @type {PupilResults} */ pupil) =>
    items.some((other) => other !== pupil && other.name === pupil.name);
  /** @type {Column<PupilResults>[]} */
  const columns = [
    {
      title: "Pupil",
      cell: (pupil) => [
        name(pupil.name),
        isShared(pupil) && pupil.externalId && h("small", {}, ` ${pupil.externalId}`),
      ],
    },
    ...contests.map((contest, place) => ({
      title: contest.status === "finished" ? contest.name : `${contest.name} (so\u00a0far)`,
      kind: "number",
      cell: (/** @type {PupilResults} */ { results }) => cell(contest, results[place]),
    })),
  ];
  const scrolls = h(
    "div",
    { class: "scrolls class-results", tabindex: 0 },
    table("Results", columns, items.toSorted(byName)),
  );
  return toolCard("Results", download, scrolls, h("p", "hint", LEGEND));
}

/**
 * @param {ClassContest} contest
 * @param {PupilResult} result
 */
function cell({ basis }, { entrant, score, rank }) {
  if (score === undefined) return entrant && "–";
  return [h("b", {}, figure(score, basis === "duels" ? 0 : 1)), " ", h("small", {}, `#${rank}`)];
}
