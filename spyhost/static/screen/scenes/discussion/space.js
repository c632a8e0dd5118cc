// How much room text takes in the middle of the room, in rems. It is worked out from the widths of
// words, because measuring the page at each change of suspect would cost several frames.

import { displayEms } from "../../typeface/fitting.js";

/** @typedef {{width: number, height: number}} Space */

export const isScreenWide = () =>
  innerWidth / innerHeight >= 1.7 && !document.documentElement.hasAttribute("data-practice");

/**
 * What the clues on the desk and the lines before it share. It follows discussion.css.
 * @type {(seatsHaveLines: boolean, isWordy: boolean) => Space}
 */
export function spaceUnderTheSign(seatsHaveLines, isWordy) {
  const width = !isScreenWide() ? 16.4 : isWordy && !seatsHaveLines ? 19.6 : 22.2;
  return { width, height: seatsHaveLines ? 13.4 : 15.4 };
}

/** @type {(widths: number[], room: number) => number} One that is wider than a row is broken. */
export function rowsOf(widths, room) {
  let [rows, left] = [0, 0];
  for (const width of widths) {
    if (width > left) {
      const taken = Math.ceil(width / room);
      rows += taken;
      left = taken * room;
    }
    left -= width;
  }
  return rows;
}

/** `displayEms` measures the boldest weight, with some to spare. This text is lighter. */
const LIGHTER = 0.93;

/** @param {string} text */
export const emsOf = (text) => displayEms(text) * LIGHTER;

/** @type {(text: string, ems: number) => number} */
export const rowsOfText = (text, ems) =>
  rowsOf(
    text.split(" ").map((word) => emsOf(`${word} `)),
    ems,
  );
