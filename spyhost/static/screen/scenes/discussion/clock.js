// The clock on the wall, which shows the time so far. A timer is in the footer, and replaces it.

import { shownFor, table } from "../../../shared/table.js";
import { talkingPoint } from "../../../shared/text/quips.js";
import { t } from "../../../shared/text/text.js";
import { h, redraw, render } from "../../../shared/ui/dom.js";
import { minutesAndSeconds } from "../../../shared/ui/status.js";

/** @import {View} from "../../../shared/wire.js" */

let nextSecond = 0;

/** @param {View} view It also schedules the next tick. */
function face({ timer }) {
  const passed = shownFor();
  clearTimeout(nextSecond);
  nextSecond = setTimeout(tick, 1000 - (passed % 1000));
  const digits = h("b", null, minutesAndSeconds(Math.floor(passed / 1000)));
  return !timer && h("p", null, digits, h("small", null, t("time_talked")));
}

/** @param {View} view */
export const wallClock = (view) => h("div.clock", null, face(view));

/** Only the clock is drawn, unless it is time for the next question. */
function tick() {
  const clock = document.querySelector(".interrogation .clock");
  if (!clock || !table.view) return;
  const question = document.querySelector(".talking-point");
  if (question && question.textContent !== talkingPoint(table.view)) redraw();
  else render(clock, [face(table.view)]);
}
