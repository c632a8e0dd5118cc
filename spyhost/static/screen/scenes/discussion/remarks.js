// What the players say, in speech bubbles. For the host each bubble is a button, which strikes it.

import { can } from "../../../controls/actions.js";
import { strikeRemark } from "../../../controls/strike.js";
import { character } from "../../../shared/art/portraits.js";
import { player } from "../../../shared/table.js";
import { remarkText } from "../../../shared/text/table-talk.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { displayEms } from "../../typeface/fitting.js";
import { isScreenWide, rowsOfText } from "./space.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player, Remark, View} from "../../../shared/wire.js" */
/** @import {Space} from "./space.js" */

const ON_THE_TABLE = 2;
/** Rems. Only a line that would not fit even by itself has any but the first. */
const SIZES = [1.5, 1.3, 1.15, 1];
/** Rems that a line's character and padding take across, and that its padding and gap take down. */
const [BESIDE, AROUND] = [4, 0.75];
const LOWEST_BUBBLE = 2.4;

/** @param {Remark} remark */
const fitsASeat = (remark) => displayEms(remarkText(remark)) <= (isScreenWide() ? 18 : 15);

/** @type {(remark: Remark, size: number, space: Space) => number} */
function heightOf(remark, size, { width }) {
  const text = `${player(remark.player).name}: ${remarkText(remark)}`;
  const rows = rowsOfText(text, (width - BESIDE) / size);
  return Math.max(LOWEST_BUBBLE, rows * size * 1.06) + AROUND;
}

/** @type {(view: View, space: Space) => number} What the tallest line takes, in the smallest type. */
export const leastForLines = ({ remarks = [] }, space) =>
  Math.max(0, ...remarks.slice(-ON_THE_TABLE).map((remark) => heightOf(remark, 1, space)));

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
    style: { "--ems": displayEms(text) },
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
 * @type {(view: View, seatsHaveLines: boolean, space: Space) => Markup}
 */
export function linesOnTheTable(view, seatsHaveLines, space) {
  /** @param {Remark} remark */
  const belongs = (remark) =>
    !seatsHaveLines || (!fitsASeat(remark) && remark === lastOf(view, remark.player));
  const shown = keyedRemarks(view)
    .filter(({ remark }) => belongs(remark))
    .slice(-ON_THE_TABLE);
  /** @param {number} size */
  const fits = (size) =>
    shown.reduce((sum, { remark }) => sum + heightOf(remark, size, space), 0) <= space.height;
  while (shown.length > 1 && !fits(SIZES[0])) shown.shift();
  const style = { "font-size": `${SIZES.find(fits) ?? 1}rem` };
  const lines = shown.map(({ remark, key }) => {
    const speaker = player(remark.player);
    return h("li", { key }, character(speaker, "speaking"), bubble(view, remark, speaker.name));
  });
  return lines.length > 0 && h("ol.table-lines", { style }, lines);
}
