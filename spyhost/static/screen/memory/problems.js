// What the host should know about this browser's memory.

import { redraw } from "../../shared/ui/dom.js";

/** @typedef {"evening"|"rest"} Part */

const STUCK_MS = 4000;

/** @type {Set<"damaged"|"later_release"|"too_much">} What was wrong with what had been stored. */
export const problems = new Set();
/** @type {Set<Part>} The parts whose last save failed, or is overdue. */
export const unstored = new Set();

/** @type {(part: Part, isStored: boolean) => void} */
export function noteStored(part, isStored) {
  if (isStored !== unstored.has(part)) return;
  if (isStored) unstored.delete(part);
  else unstored.add(part);
  redraw();
}

/**
 * Wait for the browser's storage, and count the part as unstored meanwhile if that is slow.
 * @type {<Result>(part: Part, work: Promise<Result>) => Promise<Result>}
 */
export function noticingAHang(part, work) {
  const timer = setTimeout(() => noteStored(part, false), STUCK_MS);
  return work.finally(() => clearTimeout(timer));
}
