/** @import {ContestEntry, EntrantName, OpponentRecord} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
/** @import {Column} from "../ui/table.js" */
import { REFRESH_SECONDS } from "../api/live-contest.js";
import { scriptError } from "../play/words.js";
import { copyButton } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/feedback.js";
import { listing } from "../ui/listing.js";
import { table } from "../ui/table.js";
import { figure, label, moment } from "../ui/words.js";
import { entrantName } from "./words.js";

/** @type {Record<string, string>} */
const UNSCORED = {
  scoring: "is being scored",
  skipped: "has no practice score",
  failed: "could not be scored. Enter it again",
};

/** @param {ContestEntry} entry */
export function entrySummary({ number, status, practice, finalScore }) {
  const scores = [
    finalScore && `${figure(finalScore.score, 1)} in the final`,
    practice && `${figure(practice.score, 1)} in practice`,
  ].filter(Boolean);
  return `Script ${number} ${scores.length ? `scores ${scores.join(" and ")}` : (UNSCORED[status] ?? status)}.`;
}

/**
 * An entrant is told only the kinds of error, since a message could give a secret seed away.
 * @param {ContestEntry} entry
 */
export function entryErrors({ practice, finalScore }) {
  const { errors, errorCodes = [] } = finalScore ?? practice ?? {};
  if (errors?.length) return errors.map((error) => notice("error", scriptError(error)));
  const kinds = errorCodes.map((code) => label(code).toLowerCase()).join(", ");
  return kinds ? [notice("error", `Some games had errors: ${kinds}. Evaluate the script to find them.`)] : [];
}

/**
 * A duel script's results against each opponent.
 * @param {ContestEntry} entry
 */
export function entryRecord({ opponents }) {
  if (!opponents?.length) return undefined;
  /** @type {Column<OpponentRecord>[]} */
  const columns = [
    { title: "Opponent", cell: ({ bot, entrant }) => (entrant ? entrantName(entrant) : `House bot ${bot}`) },
    { title: "Won", kind: "number", cell: ({ wins }) => wins },
    { title: "Lost", kind: "number", cell: ({ losses }) => losses },
    { title: "Tied", kind: "number", cell: ({ ties }) => ties },
  ];
  return table("Record against each opponent", columns, opponents);
}

/**
 * Opens the scripts of an entrant that the user may read, the latest first.
 * @param {LiveContest} live
 * @param {EntrantName} entrant
 */
export function showEntries({ path, signal }, entrant) {
  /** @type {Map<number, boolean>} Which are unfolded, by their numbers, so that a refresh leaves them so. */
  const unfolded = new Map();
  /** @type {(entry: ContestEntry, index: number) => HTMLElement} */
  const fold = (entry, index) =>
    h(
      "details",
      {
        open: unfolded.get(entry.number) ?? index === 0,
        ontoggle: ({ target }) => unfolded.set(entry.number, target.open),
      },
      h("summary", {}, entrySummary(entry), " ", h("small", {}, moment(entry.enteredAt))),
      h(
        "div",
        "stack",
        entryErrors(entry),
        entryRecord(entry),
        source(entry.source),
        h("div", "row", copyButton("Copy", { kind: "small" }, entry.source)),
      ),
    );
  const reading = new AbortController();
  const options = {
    signal: AbortSignal.any([signal, reading.signal]),
    size: 10,
    everySeconds: REFRESH_SECONDS,
    whenEmpty: "No script yet.",
  };
  const draw = (/** @type {ContestEntry[]} */ entries) => entries.map(fold);
  const list = listing(`${path}/entrants/${entrant.id}/entries`, options, draw);
  return ask(`Scripts of ${entrant.name}`, () => list, signal).finally(() => reading.abort());
}

/** @param {string} text */
function source(text) {
  const lines = text.split(/\r\n?|\n/).map((line) => h("span", {}, line));
  return h("pre", { class: "source", tabindex: 0, role: "group", "aria-label": "Source" }, lines);
}
