/** @import {ServerLimits} from "botyard-api" */
import { get } from "../api/client.js";
import { field } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { report } from "../ui/feedback.js";

/** For a form that makes accounts. The element stays empty unless the operator wants a code. */
export function registrationCode() {
  const input = h("input", { required: true, autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  const element = h("div", "optional");
  get("/limits").then((/** @type {ServerLimits} */ { registrationCodeRequired }) => {
    if (registrationCodeRequired) fill(element, field("Registration code", input, "Ask whoever runs this server."));
  }, report);
  const read = () => input.value.trim();
  return { element, read, headers: () => ({ "Registration-Code": encodeURIComponent(read()) }) };
}
