/** @import {Pupil} from "botyard-api" */
/** @import {OpenClass} from "./open-class.js" */
import { button, toolCard } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { fetched } from "../ui/listing.js";
import { rowTool, titled } from "../ui/rows.js";
import { byName, sieve } from "../ui/sieve.js";
import { figure, moment, name } from "../ui/words.js";
import { replaceCode, replaceCodes } from "./codes.js";
import { addList, addPupil, editPupil, removePupil } from "./pupil-dialogs.js";

/** Often enough to watch a class arrive. */
const REFRESH_SECONDS = 10;
const LOCAL_ADDRESS =
  "Slips show this page’s address, which works only on this computer. Tell your pupils the server’s address on your network.";

/**
 * Who is in the class, and who has signed in.
 * @param {OpenClass} open
 */
export function pupilsCard(open) {
  const hasUsedCode = (/** @type {Pupil} */ { signedInAt }) => Number(Boolean(signedInAt));
  const { controls, show } = sieve({
    noun: "pupils",
    textOf: (/** @type {Pupil} */ pupil) => `${pupil.name} ${pupil.externalId ?? ""}`,
    orders: {
      "By name": (pupils) => pupils.toSorted(byName),
      "As added": (pupils) => pupils,
      "Unused codes first": (pupils) => pupils.toSorted((a, b) => hasUsedCode(a) - hasUsedCode(b) || byName(a, b)),
    },
    draw: (pupils) =>
      h(
        "ul",
        "rows pupils",
        pupils.map((pupil) => row(open, pupil)),
      ),
    whenEmpty: "Add your school’s list of this class, or type the names. You see it before anything is saved.",
  });
  const arrivals = (/** @type {Pupil[]} */ pupils) =>
    h("p", "hint", `${figure(pupils.filter(hasUsedCode).length)} of ${figure(pupils.length)} have used their code.`);
  const list = fetched(
    { signal: open.signal, everySeconds: REFRESH_SECONDS },
    () => open.pupils(),
    (pupils) => [pupils.length > 0 && arrivals(pupils), show(pupils)],
  );
  open.addEventListener("change", list.refresh);
  const fromList = button("Add a list", { icon: "upload" }, () => addList(open));
  const codes = button("New codes", { icon: "key", kind: "quiet small" }, () => replaceCodes(open));
  open.watch(({ pupils }) => {
    fromList.classList.toggle("primary", !pupils);
    codes.hidden = !pupils;
  });
  const local = ["localhost", "127.0.0.1"].includes(location.hostname) && h("p", "hint", LOCAL_ADDRESS);
  const one = button("Add a pupil", { icon: "person" }, () => addPupil(open));
  return toolCard("Pupils", codes, h("div", "row", fromList, one), local, controls, list);
}

/**
 * @param {OpenClass} open
 * @param {Pupil} pupil
 */
function row(open, pupil) {
  const { externalId, signedInAt } = pupil;
  const called = externalId ? `${pupil.name} (${externalId})` : pupil.name;
  const facts = [
    externalId && `id ${externalId}`,
    signedInAt ? `signed in ${moment(signedInAt)}` : "code not used yet",
  ];
  return h(
    "li",
    {},
    titled(name(pupil.name), facts),
    rowTool(`Rename ${called}`, "pencil", () => editPupil(open, pupil)),
    rowTool(`New code for ${called}`, "key", () => replaceCode(open, pupil)),
    rowTool(`Remove ${called}`, "cross", () => removePupil(open, pupil)),
  );
}
