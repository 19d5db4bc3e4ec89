/** @import {ClassRoster, Pupil, RosterPreview, ServerLimits} from "botyard-api" */
/** @import {OpenClass} from "./open-class.js" */
import { get, json, post, send } from "../api/client.js";
import { askForRoster } from "../rosters/roster-dialog.js";
import { field, form } from "../ui/controls.js";
import { ask, confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { name } from "../ui/words.js";

/** @param {OpenClass} open */
export async function addList(open) {
  /** @type {Pupil[]} */
  let listed = [];
  await askForRoster({
    title: "Add a list of pupils",
    previewPath: `${open.path}/roster/preview`,
    remarks: renamings,
    async submit(options) {
      listed = /** @type {ClassRoster} */ (await json("POST", `${open.path}/roster`, options)).items;
    },
  });
  if (!listed.some(({ created }) => created)) toast("Nobody on the list is new. Everyone keeps their code.");
  await open.changed(listed);
}

/** @param {RosterPreview} preview */
function renamings({ renamed = [] }) {
  const each = renamed.flatMap(({ from, to }) => [" ", name(from), " becomes ", name(to), "."]);
  return renamed.length > 0 && h("p", {}, h("strong", {}, "Renamed by this list:"), each);
}

/** @param {OpenClass} open */
export async function addPupil(open) {
  /** @type {ServerLimits} */
  const { registrationCodeRequired } = await get("/limits");
  const { fields, read } = pupilFields({ name: "" });
  const code = h("input", { required: true, autocomplete: "off", spellcheck: "false" });
  const codeField = registrationCodeRequired && field("Registration code", code, "Ask whoever runs this server.");
  const add = () => {
    const headers = { "Registration-Code": encodeURIComponent(code.value.trim()) };
    // A repeat after a lost answer would be refused for its name.
    return post(`${open.path}/pupils`, read(), { headers, attempts: 1 });
  };
  /** @type {Pupil} */
  const pupil = await ask("Add a pupil", (done) => form([...fields, codeField], "Add", () => add().then(done)));
  await open.changed([pupil]);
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
  await send("DELETE", `${open.path}/pupils/${pupil.id}`);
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
