// The clock on the wall: the time that is left, or with no timer the time so far.

import { secondsLeft, shownFor, table } from "../../../shared/table.js";
import { talkingPoint } from "../../../shared/text/quips.js";
import { t } from "../../../shared/text/text.js";
import { h, redraw, render } from "../../../shared/ui/dom.js";
import { minutesAndSeconds } from "../../../shared/ui/status.js";

/** @import {View} from "../../../shared/wire.js" */

const HURRY_SECONDS = 10;

let nextSecond = 0;

/** @param {View} view It also schedules the next tick. */
function face({ timer }) {
  const passed = shownFor();
  clearTimeout(nextSecond);
  nextSecond = setTimeout(tick, 1000 - (passed % 1000));
  const seconds = timer ? secondsLeft(timer) : Math.floor(passed / 1000);
  return h(
    "p",
    { "data-hurry": !!timer && seconds <= HURRY_SECONDS },
    h("b", null, minutesAndSeconds(seconds)),
    h("small", null, t(timer ? "time_left" : "time_talked")),
  );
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

document.addEventListener("ticked", tick);
