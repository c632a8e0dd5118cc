// The Family choice: several settings in one step, and one step back.

import { change, current } from "./choices.js";

/** @import {Controls, Settings} from "../shared/wire.js" */

/** @type {Partial<Settings>} */
const FAMILY = {
  themes: ["pictures"],
  level: "easy",
  large_text: true,
  clue_style: "spoken",
  clue_seconds: 0,
  talk_seconds: 0,
  vote_seconds: 0,
  autoplay: false,
};
const NAMES = /** @type {(keyof Settings)[]} */ (Object.keys(FAMILY));
const USUAL = { themes: null, level: /** @type {const} */ ("auto"), large_text: false };

/** @type {Partial<Settings>|null} What it replaced, unless the page has been reloaded since. */
let before = null;

/** @param {Controls} controls */
export const isFamily = (controls) =>
  NAMES.every((name) => `${current(controls)[name]}` === `${FAMILY[name]}`);

/** @param {Controls} controls */
export function toggleFamily(controls) {
  if (isFamily(controls)) {
    const isStillThere = before?.themes?.every((name) =>
      controls.themes.some((each) => each.name === name),
    );
    return change({ ...USUAL, ...before, ...(!isStillThere && { themes: null }) });
  }
  before = Object.fromEntries(NAMES.map((name) => [name, current(controls)[name]]));
  return change(FAMILY);
}
