// The table's timer, and the state of the connection.

import { STAMP } from "../pacing.js";
import { isStopped, secondsLeft, table } from "../table.js";
import { t } from "../text/text.js";
import { h } from "./dom.js";

/** @import {View} from "../wire.js" */

/** @param {number} seconds */
export const minutesAndSeconds = (seconds) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

/** @param {View} view */
export const countdown = ({ timer }) =>
  timer &&
  table.revealed === STAMP &&
  h(
    "p.timer",
    { role: "timer" },
    minutesAndSeconds(secondsLeft(timer)),
    timer.paused && h("small", null, t(timer.held ? "held" : "paused")),
  );

/** The laptop's own pages have no Wi-Fi to blame. */
const isOnTheLaptop = () =>
  /^(127\.|localhost$|\[::1)/.test(location.hostname) ||
  (table.view?.you.host && !table.view.you.seats.length);

/** Why the game cannot be reached. */
export function stoppedLine() {
  if (table.stopped) return t("stopped");
  if (isOnTheLaptop()) return t(isStopped() ? "long_cut_off.laptop" : "cut_off.laptop");
  return t(isStopped() ? "long_cut_off" : "cut_off");
}

export const connectionBanner = () =>
  (table.stopped || table.cutOff) && h("p.banner.say", null, stoppedLine());
