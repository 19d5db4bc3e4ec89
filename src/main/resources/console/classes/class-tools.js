/** @import {OpenClass} from "./open-class.js" */
import { erase, send } from "../api/client.js";
import { go } from "../shell/router.js";
import { button, field, form } from "../ui/controls.js";
import { ask, confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { forgetSlips } from "../ui/slips.js";
import { counted, name } from "../ui/words.js";

/** @param {string} value */
export function classNameField(value) {
  const input = h("input", { name: "name", required: true, maxlength: 60, value, placeholder: "9b Computing" });
  return { element: field("Class name", input), read: () => input.value.trim() };
}

/** @param {OpenClass} open */
export function classTools(open) {
  return h(
    "div",
    "row",
    button("Rename", { icon: "pencil", kind: "quiet" }, () => rename(open)),
    button("Delete the class", { icon: "cross", kind: "quiet" }, () => remove(open)),
  );
}

/** @param {OpenClass} open */
async function rename(open) {
  const { element, read } = classNameField(open.schoolClass.name);
  await ask("Rename the class", (done) =>
    form(element, "Save", () => send("PATCH", open.path, { body: { name: read() } }).then(done)),
  );
  await open.changed();
}

/** @param {OpenClass} open */
async function remove(open) {
  await open.changed();
  const { name: title, pupils, contests } = open.schoolClass;
  const loss = [
    name(title),
    ` is deleted for good, with its ${counted(contests, "contest")} and the accounts, scripts and results of its `,
    `${counted(pupils, "pupil")}. To keep the results, download them first.`,
  ];
  await confirm("Delete this class?", loss, "Delete it");
  await erase(open.path);
  forgetSlips(open.path);
  go("/classes");
}
