// Table talk is drawn as it comes. Only when a crowd keeps it coming are several changes drawn
// together, which leaves a slow computer the time for its animations.

import { clock } from "../../../shared/clock.js";
import { shownFor } from "../../../shared/table.js";
import { redraw } from "../../../shared/ui/dom.js";

const APART_MS = 500;
const AT_ONCE = 8;

/** When the redraws so far would have ended, had they all been `APART_MS` apart. */
let busyUntil = 0;
let isWaiting = false;

export function redrawForTalk() {
  if (isWaiting) return;
  const now = clock.performance.now();
  busyUntil = Math.max(busyUntil, now) + APART_MS;
  if (busyUntil - now <= AT_ONCE * APART_MS) return redraw();
  // In step with the clock on the wall, whose own redraws then cost no further frames.
  const wait = APART_MS - (shownFor() % APART_MS);
  isWaiting = true;
  clock.setTimeout(() => {
    isWaiting = false;
    redraw();
  }, wait);
}
