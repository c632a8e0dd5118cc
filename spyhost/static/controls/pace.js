// Pace: one choice that sets the three timers and autoplay. It is no setting of its own, and is
// worked out from those four.

import { table } from "../shared/table.js";
import { change, current } from "./inputs.js";

/** @import {ClueStyle, Controls, Settings} from "../shared/wire.js" */
/** @typedef {"host"|"relaxed"|"steady"|"fast"} Pace */

/**
 * The seconds for a spoken clue, a typed one and the discussion, where 0 leaves it to autoplay.
 * Autoplay always times the steps that wait for everyone, since it allows for shared phones.
 * @type {Record<Pace, {autoplay: boolean, spoken: number, typed: number, talk: number}>}
 */
const TIMES = {
  host: { autoplay: false, spoken: 0, typed: 0, talk: 0 },
  relaxed: { autoplay: true, spoken: 30, typed: 60, talk: 120 },
  steady: { autoplay: true, spoken: 0, typed: 0, talk: 0 },
  fast: { autoplay: true, spoken: 10, typed: 30, talk: 30 },
};

/** A class has autoplay whatever is set, so its pace leaves that setting alone. */
export const paces = () =>
  /** @type {Pace[]} */ (Object.keys(TIMES)).filter(
    (pace) => TIMES[pace].autoplay || !table.view?.classroom,
  );

/** @type {(pace: Pace, style: ClueStyle) => Partial<Settings>} */
function settingsFor(pace, style) {
  const { autoplay, spoken, typed, talk } = TIMES[pace];
  const clue = { spoken, typed, together: 0 }[style];
  const timers = { clue_seconds: clue, talk_seconds: talk, vote_seconds: 0 };
  return table.view?.classroom ? timers : { autoplay, ...timers };
}

/** @type {(settings: Settings) => Pace|undefined} None, if the timers were set one by one. */
export const paceOf = (settings) =>
  paces().find((pace) =>
    Object.entries(settingsFor(pace, settings.clue_style)).every(
      ([name, value]) => settings[/** @type {keyof Settings} */ (name)] === value,
    ),
  );

/** @type {(controls: Controls, pace: Pace) => Promise<void>} */
export const choosePace = (controls, pace) =>
  change(settingsFor(pace, current(controls).clue_style));

/** @type {(controls: Controls, style: ClueStyle) => Promise<void>} It keeps the pace. */
export function chooseClueStyle(controls, style) {
  const pace = paceOf(current(controls));
  return change({ ...(pace && settingsFor(pace, style)), clue_style: style });
}
