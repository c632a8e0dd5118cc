// String to whoever is under the lamp, from those who point at them. It runs round the desk. The
// benches' rows are equally high, so every end is known without measuring the page.

import { h } from "../../../shared/ui/dom.js";
import { isCrowd, rowsFor } from "./benches.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player, View} from "../../../shared/wire.js" */
/** @typedef {[x: number, y: number]} Point In hundredths of the room between the benches. */

const LIT_APART = 24;
/** The width of the free strip at each side of the desk. */
const AISLE = 5.5;
/** How far down its row a seat has its tag. They follow benches.css. */
const [TAG, CROWD_TAG] = [0.6, 0.5];

/** @type {(x: number, by: number) => number} */
const inwards = (x, by) => (x ? x - by : by);

/** @type {(from: Point, to: Point, lane: number) => string} From below, it climbs the aisle. */
function toTheLamp([x, y], [toX, toY], lane) {
  const aisle = inwards(x, lane);
  const corner = toY + 8;
  if (y <= corner) return `M${x} ${y}Q${(x + toX) / 2} ${(y + toY) / 2 + 3} ${toX} ${toY}`;
  const turn = Math.max(corner, y - 5);
  return `M${x} ${y}Q${aisle} ${y} ${aisle} ${turn}V${corner}Q${aisle} ${toY + lane / 2} ${toX} ${toY}`;
}

/** @type {(view: View, players: Player[], lit: Player[], edgeOfDesk: number) => Markup} */
export function strings({ pointing = {} }, players, lit, edgeOfDesk) {
  const rows = rowsFor(players);
  /** @type {(index: number, down: number) => Point} */
  const seatAt = (index, down) => [index < rows ? 0 : 100, (((index % rows) + down) * 100) / rows];
  const all = players.map(({ id }, index) => {
    const place = lit.findIndex((each) => each.id === pointing[id]);
    if (place < 0) return null;
    const from = seatAt(index, isCrowd(players) ? CROWD_TAG : TAG);
    const lane = 1.5 + ((AISLE - 2) * (index % rows)) / (rows - 1);
    const x = 50 + (place - (lit.length - 1) / 2) * LIT_APART;
    return h("path", { d: toTheLamp(from, [x, edgeOfDesk - 7], lane) });
  });
  const props = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true };
  return h("svg.red-strings", { ...props, "data-scenery": true }, all);
}
