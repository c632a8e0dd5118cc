// The remark about people at the table, with their faces.

import { character } from "../../shared/art/portraits.js";
import { player } from "../../shared/table.js";
import { remarkLine } from "../../shared/text/remarks.js";
import { ems } from "../../shared/text/width.js";
import { button } from "../../shared/ui/buttons.js";
import { h } from "../../shared/ui/dom.js";
import { party } from "../connection.js";
import { seasonAction } from "./season.js";

/** @import {View} from "../../shared/wire.js" */

/** @param {View} view */
export function clubRemark({ club_remark: remark }) {
  if (!remark) return null;
  const faces = remark.players.map((id) => character(player(id), "arriving"));
  const line = remarkLine(remark);
  return h(
    "p.club-remark",
    { key: line, style: { "--ems": ems(line) } },
    faces,
    h("span", null, line),
  );
}

/** @param {View} view The lobby's line, which on a first evening does not offer the season. */
export function clubNote(view) {
  const isForNewcomers = !view.club_remark && !view.missing; // They have no season yet.
  const offersSeason = view.you.host && party.hasEarlierEvenings && !isForNewcomers;
  const link = offersSeason && button(seasonAction(), ".link");
  return (view.club_remark || link) && h("div.club-note", null, clubRemark(view), link);
}
