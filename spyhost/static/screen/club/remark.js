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
export function clubRemark({ remark }) {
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

/** @param {View} view The lobby's line about the club. A first evening has no way to the season here. */
export function clubNote(view) {
  const link = view.you.host && party.hasEarlierEvenings && button(seasonAction(), ".link");
  return (view.remark || link) && h("div.club-note", null, clubRemark(view), link);
}
