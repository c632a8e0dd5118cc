// The clock on the wall: the time that is left, or with no timer the time so far.

import { secondsLeft, shownFor } from "../../../shared/table.js";
import { t } from "../../../shared/text/text.js";
import { h, redraw } from "../../../shared/ui/dom.js";
import { minutesAndSeconds } from "../../../shared/ui/status.js";

const HURRY_SECONDS = 10;

let nextSecond = 0;

/** It also schedules a redraw for the next whole second. */
function secondsTalked() {
  const passed = shownFor();
  clearTimeout(nextSecond);
  nextSecond = setTimeout(redraw, 1000 - (passed % 1000));
  return Math.floor(passed / 1000);
}

/** @param {import("../../../shared/wire.js").View} view */
export function wallClock({ timer }) {
  const talked = secondsTalked();
  const seconds = timer ? secondsLeft(timer) : talked;
  const style = { "--turn": timer ? seconds / timer.seconds : (seconds % 60) / 60 };
  const caption = h("span.unseen", null, t(timer ? "time_left" : "time_talked"));
  const face = h("p", null, h("b", null, minutesAndSeconds(seconds)), caption);
  return h("div.clock", { style, "data-hurry": !!timer && seconds <= HURRY_SECONDS }, face);
}
