/** @import {RosterPreview} from "botyard-api" */
/** @import {Reading} from "./reading.js" */
import { field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @type {Record<string, string>} */
const CHARSETS = {
  "": "Usual",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  "windows-31j": "Japanese",
  GB18030: "Chinese, simplified",
  Big5: "Chinese, traditional",
  "windows-949": "Korean",
  "x-MacRoman": "Western European, old Mac",
  IBM850: "Western European, DOS",
  "ISO-8859-2": "Central European, ISO",
  "KOI8-R": "Cyrillic, KOI8",
};

const PARTS = ["Name", "Followed by", "And then by", "And last by"];
const NONE = 0;

/**
 * The menus that say which columns hold the names and the ids, and how the file's letters are stored.
 * @param {Reading} reading
 * @param {RosterPreview} preview
 */
export function choices(reading, { columns, nameColumns }) {
  const numbers = columns.map(({ number }) => number);
  const describe = (/** @type {number} */ number) => {
    if (number === NONE) return "None";
    const { heading, samples } = columns[number - 1];
    return `${number}: ${[heading, samples[0]].filter(Boolean).join(" – ").slice(0, 50) || "empty"}`;
  };
  /** @type {(label: string, offered: number[], chosen: number | undefined, choose: (column: number) => unknown) => HTMLElement} */
  const columnMenu = (label, offered, chosen, choose) => menu(label, offered, chosen ?? NONE, describe, choose);
  const shown = Math.min(nameColumns.length + 1, numbers.length, PARTS.length);
  const parts = PARTS.slice(0, shown).map((label, place) =>
    columnMenu(label, place ? [NONE, ...numbers] : numbers, nameColumns[place], (column) =>
      reading.chooseNames(placed(nameColumns, place, column)),
    ),
  );
  const id = columnMenu("Pupil's id", [NONE, ...numbers], reading.idColumn, (column) => {
    reading.idColumn = column || undefined;
    return reading.refresh();
  });
  return h("div", "fields", numbers.length > 1 && [...parts, id], reading.isFile && charsetMenu(reading));
}

/** @param {Reading} reading */
function charsetMenu(reading) {
  return menu(
    "Alphabet",
    Object.keys(CHARSETS),
    reading.charset,
    (charset) => CHARSETS[charset],
    (charset) => {
      reading.charset = charset;
      return reading.refresh();
    },
  );
}

/**
 * A column that has another place already trades places.
 * @param {number[]} columns
 * @param {number} place
 * @param {number} column
 */
function placed(columns, place, column) {
  const changed = columns.map((each) => (each === column ? columns[place] : each));
  changed[place] = column;
  return changed.filter(Boolean);
}

/**
 * @template {string | number} Value
 * @param {string} label
 * @param {Value[]} values
 * @param {Value} chosen
 * @param {(value: Value) => string} text
 * @param {(value: Value) => unknown} choose
 */
function menu(label, values, chosen, text, choose) {
  const control = select(values, chosen, text, { "data-key": label });
  control.addEventListener("change", () => choose(values[control.selectedIndex]));
  return field(label, control);
}
