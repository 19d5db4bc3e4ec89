/** @import {SchoolClass} from "botyard-api" */
/** @import {Visit} from "../shell/router.js" */
import { post } from "../api/client.js";
import { isPupil } from "../api/session.js";
import { classNameField } from "../classes/class-tools.js";
import { go } from "../shell/router.js";
import { card, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { allItems, fetched } from "../ui/listing.js";
import { linkRow } from "../ui/rows.js";
import { BY_DATE_OR_NAME, sieve } from "../ui/sieve.js";
import { counted, day, name } from "../ui/words.js";

const STEPS = [
  "Make a class, and add your school’s list of its pupils.",
  "Print the slips. Each has a short code, with which a pupil signs in on any computer, all term.",
  "Set up a contest for each lesson. Every pupil is in it, and one table has all their results.",
];

/**
 * A teacher's classes.
 * @param {Visit} visit
 */
export function classesPage({ signal }) {
  if (isPupil()) throw new Error("This page is for teachers. Your class’s contests are under “Contests”.");
  const { controls, show } = sieve({
    noun: "classes",
    textOf: (/** @type {SchoolClass} */ each) => `${each.name} ${day(each.createdAt)}`,
    orders: BY_DATE_OR_NAME,
    draw: (classes) => h("ul", "rows", classes.map(row)),
    whenEmpty: "You have no class yet.",
  });
  const own = fetched({ signal }, () => allItems("/classes", { signal }), show);
  const { element, read } = classNameField("");
  const create = async () => {
    /** @type {SchoolClass} */
    const { id } = await post("/classes", { name: read() });
    go(`/classes/${id}`);
  };
  const steps = STEPS.map((step) => h("li", {}, step));
  const keepTheKey = h(
    "p",
    "hint",
    "Your classes belong to your account. Save its key from ",
    h("a", { href: "#/account" }, "your account’s page"),
    ", since it is the only way to reach them from another computer.",
  );
  return h(
    "div",
    "stack",
    h("header", "title-bar", h("h1", {}, "Classes")),
    h(
      "div",
      "columns aligned",
      card("Your classes", controls, own, keepTheKey),
      card("New class", h("ol", "class-steps", steps), form(element, "Make the class", create)),
    ),
  );
}

/** @param {SchoolClass} schoolClass */
function row({ id, name: title, pupils, contests, createdAt }) {
  const facts = [counted(pupils, "pupil"), counted(contests, "contest"), `made ${day(createdAt)}`];
  return linkRow({ path: `/classes/${id}`, emblem: undefined, title: name(title), facts, tag: undefined });
}
