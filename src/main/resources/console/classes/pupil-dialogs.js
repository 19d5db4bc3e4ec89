/** @import {ClassRoster, Pupil, RosterPreview} from "botyard-api" */
/** @import {OpenClass} from "./open-class.js" */
import { erase, json, post, send } from "../api/client.js";
import { registrationCode } from "../players/registration-code.js";
import { askForRoster } from "../rosters/roster-dialog.js";
import { field, form } from "../ui/controls.js";
import { ask, confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { name } from "../ui/words.js";

/** @param {OpenClass} open */
export async function addList(open) {
  await askForRoster({
    title: "Add a list of pupils",
    previewPath: `${open.path}/roster/preview`,
    remarks: renamings,
    async submit(options) {
      /** @type {ClassRoster} */
      const { items } = await json("POST", `${open.path}/roster`, options);
      if (!items.some(({ created }) => created)) toast("Nobody on the list is new. Everyone keeps their code.");
      open.handOut(items);
    },
  });
  open.slips.element.focus();
}

/** @param {RosterPreview} preview */
function renamings({ renamed = [] }) {
  const each = renamed.flatMap(({ from, to }) => [" ", name(from), " becomes ", name(to), "."]);
  return renamed.length > 0 && h("p", {}, h("strong", {}, "Renamed by this list:"), each);
}

/** @param {OpenClass} open */
export async function addPupil(open) {
  const { fields, read } = pupilFields({ name: "" });
  const code = registrationCode();
  // A repeat after a lost answer would be refused for its name.
  const add = async () =>
    open.handOut([await post(`${open.path}/pupils`, read(), { headers: code.headers(), attempts: 1 })]);
  await ask("Add a pupil", (done) => form([...fields, code.element], "Add", () => add().then(done)));
  open.slips.element.focus();
}

/**
 * @param {OpenClass} open
 * @param {Pupil} pupil
 */
export async function editPupil(open, pupil) {
  const { fields, read } = pupilFields(pupil);
  const save = () => send("PATCH", `${open.path}/pupils/${pupil.id}`, { body: read() });
  const hint = h("p", "hint", "Their code stays the same, and the name changes in this class’s contests too.");
  await ask("Rename a pupil", (done) => form([...fields, hint], "Save", () => save().then(done)));
  await open.changed();
}

/**
 * @param {OpenClass} open
 * @param {Pupil} pupil
 */
export async function removePupil(open, pupil) {
  const loss = [
    "The account of ",
    name(pupil.name),
    " is deleted for good, with their scripts and their results in all contests. Their code stops working.",
  ];
  await confirm("Remove this pupil?", loss, "Remove");
  await erase(`${open.path}/pupils/${pupil.id}`);
  await open.changed();
}

/** @param {{name: string, externalId?: string}} pupil */
function pupilFields(pupil) {
  const called = h("input", { name: "name", required: true, maxlength: 60, autocomplete: "off", value: pupil.name });
  const id = h("input", { name: "externalId", maxlength: 100, autocomplete: "off", value: pupil.externalId });
  return {
    fields: [
      field("Pupil’s name", called),
      field("Pupil’s id", id, "Optional. The school’s number for them tells apart two of one name."),
    ],
    read: () => ({ name: called.value.trim(), externalId: id.value.trim() }),
  };
}
