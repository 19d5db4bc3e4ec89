/** @import {ClassCodes, Pupil} from "botyard-api" */
/** @import {OpenClass} from "./open-class.js" */
import { post } from "../api/client.js";
import { checkbox, form } from "../ui/controls.js";
import { ask, confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { name } from "../ui/words.js";

/**
 * @param {OpenClass} open
 * @param {Pupil} pupil
 */
export async function replaceCode(open, pupil) {
  const warning = [
    "The old code of ",
    name(pupil.name),
    " stops working, and they are signed out on every computer. Their scripts and results stay.",
  ];
  await confirm("Make a new code?", warning, "Make it");
  open.handOut([await post(`${open.path}/pupils/${pupil.id}/code`)]);
}

/**
 * For slips that were lost, or never printed.
 * @param {OpenClass} open
 */
export async function replaceCodes(open) {
  const unusedOnly = checkbox("Only for pupils who have not used their code", true);
  const warning = h(
    "p",
    {},
    "A code cannot be shown again, so a lost slip needs a new one. A pupil who gets one is signed out, and their old slip stops working. Scripts and results stay.",
  );
  await ask("Make new codes?", (done) =>
    form([warning, unusedOnly], "Make them", async () => {
      /** @type {ClassCodes} */
      const { items } = await post(`${open.path}/codes`, { unusedOnly: unusedOnly.input.checked });
      if (!items.length)
        throw new Error("Every pupil has used their code. For one pupil, use the key beside their name.");
      open.handOut(items);
      done(true);
    }),
  );
  open.slips.element.focus();
}
