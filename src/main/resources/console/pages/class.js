/** @import {Visit} from "../shell/router.js" */
import { classTools } from "../classes/class-tools.js";
import { OpenClass } from "../classes/open-class.js";
import { pupilsCard } from "../classes/pupils.js";
import { resultCards } from "../classes/results.js";
import { setTitle } from "../shell/title.js";
import { fill, h } from "../ui/dom.js";
import { counted, name } from "../ui/words.js";

/**
 * One class, for its teacher.
 * @param {Visit} visit
 */
export async function classPage({ id, signal }) {
  const open = await OpenClass.open(id, signal);
  const title = h("h1");
  const size = h("span", "tag");
  open.watch((schoolClass) => {
    fill(title, name(schoolClass.name));
    setTitle(schoolClass.name);
    fill(size, counted(schoolClass.pupils, "pupil"));
  });
  return h(
    "div",
    "stack",
    h("header", "title-bar", title, size, classTools(open)),
    open.slips.element,
    h("div", "school-class", pupilsCard(open), resultCards(open)),
  );
}
