// String from each player to the one they point at. It runs round the desk, never behind it. The
// benches' rows are equally high, so every end is known without measuring the page.

import { h } from "../../../shared/ui/dom.js";
import { isCrowd, rowsFor } from "./benches.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player, View} from "../../../shared/wire.js" */
/** @typedef {[x: number, y: number]} Point In hundredths of the room between the benches. */

const LIT_APART = 24;
/** The width of the free strip at each side of the desk. */
const AISLE = 5.5;
/** How far down its row a seat has its tag, and its pin. They follow benches.css. */
const [TAG, CROWD_TAG, PIN] = [0.6, 0.5, 0.18];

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

/** @type {(from: Point, to: Point, lane: number) => string} It crosses by the ceiling or the floor. */
function toASeat([x, y], [toX, toY], lane) {
  const [aisle, toAisle] = [inwards(x, lane), inwards(toX, lane)];
  if (x === toX) return `M${x} ${y}C${inwards(x, 7)} ${y} ${inwards(x, 7)} ${toY} ${x} ${toY}`;
  const across = y + toY < 100 ? lane / 4 : 100 - lane / 4;
  const [near, far] = [inwards(x, 16), inwards(toX, 16)];
  return (
    `M${x} ${y}C${aisle * 2 - x} ${y} ${x} ${across} ${near} ${across}H${far}` +
    `C${toX} ${across} ${toAisle * 2 - toX} ${toY} ${toX} ${toY}`
  );
}

/**
 * A crowd has only the strings that lead to the lamp.
 * @type {(view: View, players: Player[], lit: Player[], edgeOfDesk: number) => Markup}
 */
export function strings({ pointing = {} }, players, lit, edgeOfDesk) {
  const rows = rowsFor(players);
  /** @type {(index: number, down: number) => Point} */
  const seatAt = (index, down) => [index < rows ? 0 : 100, (((index % rows) + down) * 100) / rows];
  const all = players.map(({ id }, index) => {
    const target = players.findIndex((each) => each.id === pointing[id]);
    const place = lit.indexOf(players[target]);
    if (target < 0 || (place < 0 && isCrowd(players))) return null;
    const from = seatAt(index, isCrowd(players) ? CROWD_TAG : TAG);
    const lane = 1.5 + ((AISLE - 2) * (index % rows)) / (rows - 1);
    if (place < 0) return h("path", { d: toASeat(from, seatAt(target, PIN), lane) });
    const x = 50 + (place - (lit.length - 1) / 2) * LIT_APART;
    return h("path", { d: toTheLamp(from, [x, edgeOfDesk - 7], lane), "data-taut": true });
  });
  const props = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true };
  return h("svg.red-strings", { ...props, "data-scenery": true }, all);
}
