/** @import {Version} from "./versions.js" */
/** @import {Workshop} from "./workshop.js" */
import { button, card } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { empty } from "../ui/feedback.js";
import { moment } from "../ui/words.js";
import { reportSummary } from "./evaluation-report.js";
import { downloadButton } from "./script-files.js";
import { MOST_VERSIONS, versionName } from "./versions.js";

const ORIGINS = {
  clash: "Kept when the script was changed in two places.",
  replaced: "Kept when another text replaced it in the editor.",
};

/**
 * The player's versions with their results.
 * @param {Workshop} workshop
 * @param {(version: Version) => void} showReport
 */
export function versionList(workshop, showReport) {
  const { versions, script } = workshop;
  const list = h("ol", "versions");
  /** @type {Map<string, HTMLElement>} Kept from one drawing to the next, so that the focus stays. */
  let rows = new Map();
  const none = empty("Each script that you evaluate or enter is kept here with its result.");
  const draw = () => {
    const inEditor = versions.of(script.source);
    none.hidden = versions.all.length > 0;
    rows = new Map(versions.all.map(({ name }) => [name, rows.get(name) ?? h("li")]));
    refill(list, [...rows.keys()], () => [...rows.values()]);
    for (const version of versions.all) {
      const element = /** @type {HTMLElement} */ (rows.get(version.name));
      const focused = [...element.querySelectorAll("button")].findIndex((each) => each === document.activeElement);
      element.ariaLabel = versionName(version);
      refill(element, [version.facts, version.usedAt, version === inEditor], () =>
        row(workshop, version, version === inEditor, showReport),
      );
      element.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
    }
  };
  versions.addEventListener("change", draw);
  script.addEventListener("change", draw);
  draw();
  return card(
    "Versions",
    none,
    list,
    h("p", "hint", `The ${MOST_VERSIONS} that you used last are kept, and so is a baseline that you chose.`),
  );
}

/**
 * @param {Workshop} workshop
 * @param {Version} version
 * @param {boolean} inEditor
 * @param {(version: Version) => void} showReport
 */
function row(workshop, version, inEditor, showReport) {
  const { report, running, entries = {}, baseline, origin, keptAt } = version.facts;
  const results = [
    report && reportSummary(report, workshop.rulesKey),
    running && "Being evaluated…",
    ...Object.values(entries),
  ].filter(Boolean);
  const small = { kind: "small" };
  return [
    h(
      "div",
      {},
      h(
        "div",
        "tags",
        h("b", {}, versionName(version)),
        inEditor && h("span", "tag good", "In the editor"),
        baseline && h("span", "tag effect", "Baseline"),
        keptAt && h("small", {}, moment(keptAt)),
      ),
      (results.length ? results : [origin ? ORIGINS[origin] : "No result."]).map((text) => h("p", "hint", text)),
    ),
    h(
      "div",
      "row",
      button("Restore", small, () => workshop.replaceScript(version.source)),
      button(baseline ? "Stop using as baseline" : "Use as baseline", small, () =>
        workshop.versions.chooseBaseline(baseline ? undefined : version),
      ),
      report && button("Report", small, () => showReport(version)),
      downloadButton(`Download ${versionName(version)}`, { kind: "small", iconOnly: true }, () => ({
        title: `${workshop.bench.type}-version-${version.number}`,
        source: version.source,
      })),
    ),
  ];
}
