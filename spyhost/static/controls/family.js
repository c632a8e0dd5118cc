// The Family choice: several settings in one step, and one step back.

import { keepForReload } from "../shared/storage.js";
import { change, current } from "./inputs.js";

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
const USUAL = { themes: null, level: "auto", large_text: false };

/** @type {(controls: Controls, name: keyof Settings) => boolean} */
const isAsForFamilies = (controls, name) => `${current(controls)[name]}` === `${FAMILY[name]}`;

/** @param {Controls} controls A timer or a level that is set afterwards does not end it. */
export const isFamily = (controls) =>
  isAsForFamilies(controls, "themes") && isAsForFamilies(controls, "large_text");

/** @param {Controls} controls */
export function toggleFamily(controls) {
  if (isFamily(controls)) return change(waysBack(controls));
  const beforeFamily = Object.fromEntries(NAMES.map((name) => [name, current(controls)[name]]));
  keepForReload({ beforeFamily });
  return change(FAMILY);
}

/** @param {Controls} controls What it replaced, if this tab knows, and nothing changed since. */
function waysBack(controls) {
  const before = { ...FAMILY, ...USUAL, ...history.state?.beforeFamily };
  const existing = controls.themes.map(({ name }) => name);
  const themes = existing.filter((name) => before.themes?.includes(name));
  const names = NAMES.filter((name) => isAsForFamilies(controls, name));
  const settings = Object.fromEntries(names.map((name) => [name, before[name]]));
  return { ...settings, themes: themes.length ? themes : null };
}
