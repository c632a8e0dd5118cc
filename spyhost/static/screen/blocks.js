// Lists of players, which are laid out by how many there are.

import { limits } from "../controls/limits.js";
import { h } from "../shared/dom.js";

/** @import {Markup} from "../shared/types.js" */

const BARS_WITH_ROOM = 7;

/** @param {unknown[]} items */
const isCrowd = (items) => items.length > limits.usual_seats;

/** @param {Markup[]} items */
export const tiles = (items) =>
  h("ul.roster", { "data-size": items.length, "data-crowded": isCrowd(items) }, items);

/** @type {(label: string, items: Markup[]) => Markup} */
export function barsFor(label, items) {
  const sizes = { "data-many": items.length > BARS_WITH_ROOM, "data-crowded": isCrowd(items) };
  return h("ol.totals", { "aria-label": label, ...sizes }, items);
}
