/** @import {Contest, ContestStanding, ContestStandingPage} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
/** @import {Column} from "../ui/table.js" */
import { send } from "../api/client.js";
import { REFRESH_SECONDS } from "../api/live-contest.js";
import { button, linkButton, toolCard } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { csvSeparator, saveFile } from "../ui/files.js";
import { table } from "../ui/table.js";
import { figure, label, span } from "../ui/words.js";
import { showEntries } from "./entries.js";
import { formatOf } from "./format.js";
import { liveListing } from "./live-listing.js";
import { entrantName } from "./words.js";

/** @type {Record<string, string>} */
const BASES = {
  practice: "on the practice seeds. The final standings use other seeds.",
  final: "on the final seeds.",
};

const SO_FAR = "Mean scores on the final seeds, as they come. Those who are awaited may change the ranks.";

/**
 * What to show of some standings: after the close, the final scores so far in place of practice.
 * @param {Contest} contest
 * @param {ContestStanding[]} rows
 * @param {string} basis
 * @returns {{rows: ContestStanding[], caption: string}}
 */
export function latest(contest, rows, basis) {
  const { duels, scored } = formatOf(contest);
  if (duels) return { rows, caption: `A win or a bye is a point. ${label(duels.scoreName)} breaks ties.` };
  if (scored?.rated) {
    // They all become final at once, so practice stays in view until then.
    return { rows: rows.map((row) => ({ ...row, awaitingScore: false })), caption: `Ratings ${BASES[basis]}` };
  }
  const closing = rows.some(({ awaitingScore }) => awaitingScore !== undefined);
  if (!closing) return { rows, caption: `Mean scores ${BASES[basis]}` };
  const finals = rows.map(({ entrant, awaitingScore, finalScore }) => ({ entrant, awaitingScore, ...finalScore }));
  const place = (/** @type {ContestStanding} */ row) => row.rank ?? rows.length + (row.awaitingScore ? 1 : 2);
  return { rows: finals.sort((a, b) => place(a) - place(b)), caption: SO_FAR };
}

/**
 * @param {Contest} contest
 * @param {ContestStanding} standing
 */
export function scoreOf(contest, { score, awaitingScore }) {
  if (awaitingScore) return "awaited";
  return score === undefined ? "–" : figure(score, formatOf(contest).duels ? 0 : 1);
}

/** @param {LiveContest} live */
export function standingsCard(live) {
  const { path } = live;
  const isOwn = (/** @type {ContestStanding} */ { entrant }) => entrant.id === live.contest.entrant?.id;
  // All of them, since the final scores so far come in the order of practice.
  const size = formatOf(live.contest).scored ? Infinity : 50;
  const options = { size, everySeconds: REFRESH_SECONDS, whenEmpty: "Nobody has joined yet." };
  const list = liveListing(live, "standings", options, (listed, /** @type {ContestStandingPage} */ { basis }) => {
    const { rows, caption } = latest(live.contest, listed, basis);
    return [table("Standings", columns(live, isOwn), rows, isOwn), h("p", "hint basis", caption)];
  });
  const download = button("Download CSV", { icon: "download", kind: "quiet small" }, async () =>
    saveFile("standings.csv", await send("GET", `${path}/standings.csv`, { query: { separator: csvSeparator() } })),
  );
  const screen = linkButton("Projector", { icon: "screen", kind: "quiet small" }, `#${path}/screen`);
  return toolCard("Standings", [screen, download], list);
}

/**
 * @param {LiveContest} live
 * @param {(row: ContestStanding) => boolean} isOwn
 * @returns {Column<ContestStanding>[]}
 */
function columns(live, isOwn) {
  const { contest } = live;
  const { duels, scored } = formatOf(contest);
  const scoreTitle = scored?.rated ? "Rating" : "Score";
  /** @type {Column<ContestStanding>[]} */
  const all = [
    { title: "Rank", kind: "rank", cell: ({ rank }) => rank ?? "–" },
    { title: "Entrant", cell: (row) => [entrantName(row.entrant), isOwn(row) && h("small", {}, " you")] },
    { title: duels ? "Points" : scoreTitle, kind: "number strong", cell: (row) => scoreOf(contest, row) },
  ];
  if (duels) {
    all.push(
      { title: label(duels.scoreName), kind: "number", cell: ({ ore }) => ore },
      { title: "Won–lost", kind: "number detail", cell: ({ wins = 0, losses = 0 }) => `${wins}–${losses}` },
    );
  } else {
    all.push({ title: "95% interval", kind: "number detail", cell: ({ interval }) => interval && span(interval) });
  }
  if (scored?.openScripts && contest.status === "finished") {
    /** @type {Column<ContestStanding>["cell"]} */
    const read = ({ entrant, rank }) =>
      rank && button("Read", { kind: "quiet small" }, () => showEntries(live, entrant));
    all.push({ title: "Script", kind: "number", cell: read });
  }
  return all;
}
