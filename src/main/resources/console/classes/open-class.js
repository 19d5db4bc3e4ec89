/** @import {Pupil, SchoolClass} from "botyard-api" */
import { get } from "../api/client.js";
import { linkTo } from "../shell/router.js";
import { report } from "../ui/feedback.js";
import { allItems } from "../ui/listing.js";
import { Slips } from "../ui/slips.js";

/** The class that a page shows, with the codes that are not handed out yet. It fires `change`. */
export class OpenClass extends EventTarget {
  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static async open(id, signal) {
    return new OpenClass(await get(`/classes/${id}`, { signal }), signal);
  }

  /**
   * @param {SchoolClass} schoolClass
   * @param {AbortSignal} signal
   */
  constructor(schoolClass, signal) {
    super();
    this.schoolClass = schoolClass;
    this.signal = signal;
    this.path = `/classes/${schoolClass.id}`;
    this.slips = new Slips(this.path, {
      noun: "code",
      title: () => this.schoolClass.name,
      howTo: `Open ${linkTo("/class")} and type this code. Keep it for every lesson.`,
      current: async () => (await this.pupils()).map(holder),
    });
  }

  /** @returns {Promise<Pupil[]>} */
  pupils() {
    return allItems(`${this.path}/pupils`, { signal: this.signal });
  }

  /** @param {(schoolClass: SchoolClass) => unknown} listener is called at once, and after each change */
  watch(listener) {
    listener(this.schoolClass);
    this.addEventListener("change", () => listener(this.schoolClass));
  }

  /**
   * Call it as soon as the answer is there: its dialog may have been closed, and the codes have no other copy.
   * @param {Pupil[]} issued those who have a code get a slip
   */
  handOut(issued) {
    this.slips.add(
      issued.flatMap((pupil) => (pupil.code ? [{ ...holder(pupil), secret: pupil.code, note: pupil.externalId }] : [])),
    );
    this.changed().catch(report);
  }

  async changed() {
    this.schoolClass = await get(this.path, { signal: this.signal });
    this.dispatchEvent(new Event("change"));
    await this.slips.refresh();
  }
}

/** @type {(pupil: Pupil) => import("../ui/slips.js").Holder} */
const holder = ({ id, name, codeIssuedAt }) => ({ id, name, version: codeIssuedAt });
