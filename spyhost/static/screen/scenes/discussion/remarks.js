// What the players say, in speech bubbles. For the host each bubble is a button, which strikes it.

import { can } from "../../../controls/actions.js";
import { strikeRemark } from "../../../controls/strike.js";
import { character } from "../../../shared/art/portraits.js";
import { player } from "../../../shared/table.js";
import { remarkText } from "../../../shared/text/table-talk.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { displayEms } from "../../typeface/fitting.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player, Remark, View} from "../../../shared/wire.js" */

const ON_THE_TABLE = 3;
/** How much text fits, in ems of the smallest type: in a seat's bubble, and in a row on the table. */
const ROOM = { wide: { seat: 21, row: 17 }, narrow: { seat: 15, row: 12.5 } };
const ROWS_ON_THE_TABLE = 9;
const ROWS_OF_THE_SMALLEST_BUBBLE = 3;

function roomNow() {
  const hasAPhoneBeside = document.documentElement.hasAttribute("data-practice");
  return ROOM[innerWidth / innerHeight >= 1.7 && !hasAPhoneBeside ? "wide" : "narrow"];
}

/** @param {Remark} remark */
const fitsASeat = (remark) => displayEms(remarkText(remark)) <= roomNow().seat;

/** @param {Remark} remark */
function rowsOf(remark) {
  const width = displayEms(`${player(remark.player).name}: ${remarkText(remark)}`);
  return Math.max(ROWS_OF_THE_SMALLEST_BUBBLE, Math.ceil(width / roomNow().row));
}

/** @type {(view: View, id: string) => Remark|undefined} */
const lastOf = ({ remarks = [] }, id) => remarks.filter((remark) => remark.player === id).pop();

/** @param {View} view */
export const recentSpeakers = ({ remarks = [] }) =>
  remarks.slice(-ON_THE_TABLE).map((remark) => remark.player);

/**
 * Each remark with a key that stays when an earlier one is struck or dropped.
 * @type {(view: View) => {remark: Remark, key: string}[]}
 */
export function keyedRemarks({ remarks = [] }) {
  const times = new Map();
  return remarks.map((remark) => {
    const said = `${remark.player} ${remark.text}`;
    times.set(said, (times.get(said) ?? 0) + 1);
    return { remark, key: `${said} ${times.get(said)}` };
  });
}

/** @type {(view: View, remark: Remark, name?: string) => Markup} */
function bubble(view, remark, name) {
  const text = remarkText(remark);
  const props = {
    key: text,
    style: { "--ems": displayEms(`${name ?? ""} ${text}`) },
    "data-newest": remark === view.remarks?.[view.remarks.length - 1],
  };
  const words = h(
    "span",
    null,
    name && [h("bdi.speaker", null, name), ": "],
    h("bdi.said", null, text),
  );
  if (!can(view, "strike_remark")) return h("p.speech", props, words);
  const onclick = () => strikeRemark(remark);
  return h("button.speech", { ...props, title: t("strike_line"), onclick }, words);
}

/** @type {(view: View, speaker: Player) => Markup} One that is too long goes on the table. */
export function lineAtASeat(view, { id }) {
  const last = lastOf(view, id);
  return last && fitsASeat(last) && bubble(view, last);
}

/**
 * The latest lines that no seat shows, as many as fit whole, with the newest at the bottom.
 * @type {(view: View, seatsHaveLines: boolean) => Markup}
 */
export function linesOnTheTable(view, seatsHaveLines) {
  /** @param {Remark} remark */
  const belongs = (remark) =>
    !seatsHaveLines || (!fitsASeat(remark) && remark === lastOf(view, remark.player));
  const shown = keyedRemarks(view)
    .filter(({ remark }) => belongs(remark))
    .slice(-ON_THE_TABLE);
  const room = ROWS_ON_THE_TABLE - (seatsHaveLines ? ROWS_OF_THE_SMALLEST_BUBBLE : 0);
  const rows = () => shown.reduce((sum, { remark }) => sum + rowsOf(remark), 0);
  while (shown.length > 1 && rows() > room) shown.shift();
  const lines = shown.map(({ remark, key }) => {
    const speaker = player(remark.player);
    return h("li", { key }, character(speaker, "speaking"), bubble(view, remark, speaker.name));
  });
  return lines.length > 0 && h("ol.table-lines", null, lines);
}
