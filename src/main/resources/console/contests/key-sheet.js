/** @import {Entrant, RosterRow} from "botyard-api" */
/** @import {LiveContest} from "../api/live-contest.js" */
import { linkTo } from "../shell/router.js";
import { allItems } from "../ui/listing.js";
import { Slips } from "../ui/slips.js";

/** The keys that a contest has made, as slips. */
export class KeySheet {
  /** @param {LiveContest} live */
  constructor(live) {
    const { path, signal } = live;
    this.slips = new Slips(path, {
      noun: "key",
      title: () => live.contest.name,
      howTo: `Open ${linkTo("/class")} and sign in with “I have an API key”.`,
      async current() {
        /** @type {Entrant[]} */
        const entrants = await allItems(`${path}/entrants`, { signal, attempts: 1 });
        return entrants.map(({ id, name, keyId }) => ({ id, name, version: keyId }));
      },
    });
    live.watch(() => this.slips.refresh());
  }

  /** @param {RosterRow[]} rows those without a key are passed over */
  add(rows) {
    const slipOf = (/** @type {RosterRow} */ { id, name, externalId: note, apiKey: secret, keyId: version }) =>
      secret ? [{ id, name, note, secret, version }] : [];
    this.slips.add(rows.flatMap(slipOf));
  }
}
