/** @import {ContestStandingPage} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
/** @import {Column} from "../ui/table.js" */
/** @import {Place, Ranking} from "./ranking.js" */
import { REFRESH_SECONDS } from "../api/live-contest.js";
import { button, linkButton, toolCard } from "../ui/controls.js";
import { csvButton } from "../ui/csv-button.js";
import { h } from "../ui/dom.js";
import { empty } from "../ui/feedback.js";
import { table } from "../ui/table.js";
import { label, span } from "../ui/words.js";
import { showEntries } from "./entries.js";
import { formatOf } from "./format.js";
import { liveListing } from "./live-listing.js";
import { ranking } from "./ranking.js";
import { entrantName } from "./words.js";

/**
 * The whole standings, kept up to date.
 * @param {LiveContest} live
 * @param {(ranking: Ranking) => import("../ui/dom.js").Child} draw
 */
export function liveRanking(live, draw) {
  const options = { everySeconds: REFRESH_SECONDS };
  return liveListing(live, "standings", options, (rows, /** @type {ContestStandingPage} */ { basis }) =>
    draw(ranking(live.contest, rows, basis)),
  );
}

/**
 * @param {LiveContest} live
 * @param {() => void} beforePrinting
 */
export function standingsCard(live, beforePrinting) {
  const { path } = live;
  const isOwn = (/** @type {Place} */ { entrant }) => entrant.id === live.contest.entrant?.id;
  const list = liveRanking(live, (shown) =>
    shown.places.length
      ? [
          h("div", "scrolls", table("Standings", columns(live, shown, isOwn), shown.places, isOwn)),
          h("p", "hint", shown.caption),
        ]
      : empty("Nobody has joined yet."),
  );
  const download = csvButton(`${path}/standings.csv`, () => `${live.contest.name} standings.csv`);
  const onPaper = button("Print", { icon: "print", kind: "quiet small" }, () => {
    beforePrinting();
    print();
  });
  const screen = linkButton("Projector", { icon: "screen", kind: "quiet small" }, `#${path}/screen`);
  return toolCard("Standings", [screen, onPaper, download], list);
}

/**
 * @param {LiveContest} live
 * @param {Ranking} ranking
 * @param {(place: Place) => boolean} isOwn
 * @returns {Column<Place>[]}
 */
function columns(live, { places, ranked }, isOwn) {
  const { contest } = live;
  const { duels, scored } = formatOf(contest);
  /** @type {Column<Place>} */
  const who = { title: "Entrant", cell: (row) => [entrantName(row.entrant), isOwn(row) && h("small", {}, " you")] };
  if (!ranked) return [who];
  const scoreTitle = scored?.rated ? "Rating" : "Score";
  /** @type {Column<Place>[]} */
  const all = [
    { title: "Rank", kind: "rank", cell: ({ rank }) => rank ?? "–" },
    who,
    { title: duels ? "Points" : scoreTitle, kind: "number strong", cell: ({ shownScore }) => shownScore },
  ];
  if (duels) {
    all.push(
      { title: label(duels.scoreName), kind: "number", cell: ({ ore }) => ore },
      { title: "Won–lost", kind: "number detail", cell: ({ wins = 0, losses = 0 }) => `${wins}–${losses}` },
    );
  } else {
    all.push({ title: "95% interval", kind: "number detail", cell: ({ interval }) => interval && span(interval) });
  }
  if (places.some(({ byes }) => byes)) all.push({ title: "Byes", kind: "number detail", cell: ({ byes }) => byes });
  if (scored?.openScripts && contest.status === "finished") {
    /** @type {Column<Place>["cell"]} */
    const read = ({ entrant, rank }) => {
      const open = button("Read", { kind: "quiet small" }, () => showEntries(live, entrant));
      return rank && Object.assign(open, { ariaLabel: `Read the script of ${entrant.name}` });
    };
    all.push({ title: "Script", kind: "number screen-only", cell: read });
  }
  return all;
}
