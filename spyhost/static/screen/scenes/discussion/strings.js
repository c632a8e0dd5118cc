// Red string from each player to the one they point at. The benches' rows are equally high, so
// every end is known without measuring the page.

import { h } from "../../../shared/ui/dom.js";
import { rowsFor } from "./benches.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player, View} from "../../../shared/wire.js" */
/** @typedef {[x: number, y: number]} Point In hundredths of the room between the benches. */

const LAMP_Y = 34;
const LIT_APART = 26;
const SAG = 4;

/** @type {(from: Point, to: Point) => string} Between neighbours it loops out into the room. */
function path([x, y], [toX, toY]) {
  const loop = x === toX ? Math.sign(50 - x) * (10 + Math.abs(y - toY) / 4) : 0;
  return `M${x} ${y}Q${(x + toX) / 2 + loop} ${(y + toY) / 2 + SAG} ${toX} ${toY}`;
}

/** @type {(view: View, players: Player[], lit: Player[]) => Markup} */
export function strings({ pointing = {} }, players, lit) {
  const rows = rowsFor(players);
  /** @type {(index: number) => Point} */
  const seatAt = (index) => [index < rows ? 0 : 100, (((index % rows) + 0.5) * 100) / rows];
  const all = players.map(({ id }, index) => {
    const target = players.findIndex((each) => each.id === pointing[id]);
    if (target < 0) return null;
    const place = lit.indexOf(players[target]);
    /** @type {Point} */
    const end =
      place < 0 ? seatAt(target) : [50 + (place - (lit.length - 1) / 2) * LIT_APART, LAMP_Y];
    return h("path", { d: path(seatAt(index), end), "data-taut": place >= 0 });
  });
  const props = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true };
  return h("svg.red-strings", { ...props, "data-scenery": true }, all);
}
