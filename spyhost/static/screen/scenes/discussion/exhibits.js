// The clues of whoever is under the lamp, on the front of the desk, as large as they fit.

import { h } from "../../../shared/ui/dom.js";
import { emsOf, rowsOf, rowsOfText } from "./space.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player, View} from "../../../shared/wire.js" */
/** @import {Space} from "./space.js" */

const SIZES = [2.4, 2.2, 2, 1.8, 1.6, 1.45, 1.3];
const MOST_CLUES = 4;
/** Ems that a slip's padding and the gap beside it take, and that a row of its text takes. */
const [AROUND, ROW, BETWEEN] = [0.75, 1.08, 0.26];
/** Rems that are left for the newest line, and that are better left for two. */
const [FOR_ONE_LINE, FOR_TWO_LINES] = [6, 9];
const LARGE_ENOUGH = 2;
/** A wider word may be broken. */
const WIDEST_WORD_EMS = 8;

/** @type {(clues: string[], size: number, width: number) => number} */
function heightOf(clues, size, width) {
  const room = width / size;
  const words = clues.flatMap((text) => text.split(" ")).map(emsOf);
  if (words.some((ems) => ems <= WIDEST_WORD_EMS && ems > room - AROUND)) return Infinity;
  const slips = clues.map((text) => Math.min(room, emsOf(text) + AROUND));
  const wraps = clues.reduce((sum, text) => sum + rowsOfText(text, room - AROUND) - 1, 0);
  return (rowsOf(slips, room) * (ROW + BETWEEN) + wraps * ROW) * size;
}

/**
 * The oldest clues give way first. Null if there are none, or if not even the latest fit.
 * @type {(view: View, lit: Player[], space: Space, forLines: number) => {markup: Markup, height: number}|null}
 */
export function exhibits({ board = [] }, lit, space, forLines) {
  const all = lit.map(({ id }) => board.filter((it) => it.player === id).map(({ text }) => text));
  if (!all.some((clues) => clues.length)) return null;
  const width = (space.width - 1) / lit.length - 0.2;
  for (let count = MOST_CLUES; count > 0; count--) {
    const shown = all.map((clues) => clues.slice(-count));
    for (const size of SIZES) {
      const height = Math.max(...shown.map((clues) => heightOf(clues, size, width)));
      const left = Math.max(forLines, size > LARGE_ENOUGH ? FOR_TWO_LINES : FOR_ONE_LINE);
      if (height + left > space.height) continue;
      const slips = shown.map((clues) => clues.map((text) => h("bdi", null, text)));
      const piles = slips.map((each) => h("p", null, each));
      return { markup: h("div.exhibits", { style: { "font-size": `${size}rem` } }, piles), height };
    }
  }
  return null;
}
