// What the server last said about the club: its members, its seasons, and one season's table.
//
// It is fetched only when the host asks. A table that followed the games could give away a result
// that a screen is still building up to.

import { askAsHost } from "../../controls/key.js";
import { redraw } from "../../shared/ui/dom.js";
import { explain } from "../../shared/ui/overlays.js";

/** @import {ClubReport, ListedMember} from "../../shared/wire.js" */

export const club = {
  /** @type {ClubReport|null} */
  report: null,
  /** @type {Map<string, ListedMember>} */
  members: new Map(),
};

let requests = 0;

/** @param {number} [season] Without it, the current one. Resolves to whether the report is now here. */
export async function fetchReport(season) {
  const request = ++requests;
  /** @type {Awaited<ReturnType<typeof askAsHost<ClubReport>>>} */
  const reply = await askAsHost(season ? `club?season=${season}` : "club");
  if (request !== requests) return false;
  if (reply.type === "error") {
    explain(reply);
    return false;
  }
  club.report = reply;
  club.members = new Map(reply.members.map((each) => [each.id, each]));
  redraw();
  return true;
}

/** @type {(id: string) => ListedMember} For an id that the report has given. */
export function member(id) {
  const found = club.members.get(id);
  if (!found) throw new Error(`No member ${id}`);
  return found;
}

/** @param {number} time In seconds. */
export const dayOf = (time) =>
  new Date(time * 1000).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
