// The Family choice: one press sets several settings, and another puts them back.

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
const DEFAULTS = { themes: null, level: "auto", large_text: false };

/** @type {(controls: Controls, name: keyof Settings) => boolean} */
const hasFamilyValue = (controls, name) => `${current(controls)[name]}` === `${FAMILY[name]}`;

/** @param {Controls} controls A timer or a level that is set afterwards does not end it. */
export const isFamily = (controls) =>
  hasFamilyValue(controls, "themes") && hasFamilyValue(controls, "large_text");

/** @param {Controls} controls */
export function toggleFamily(controls) {
  if (isFamily(controls)) return change(settingsToRestore(controls));
  const beforeFamily = Object.fromEntries(NAMES.map((name) => [name, current(controls)[name]]));
  keepForReload({ beforeFamily });
  return change(FAMILY);
}

/** @param {Controls} controls What Family replaced, except where the host has changed it since. */
function settingsToRestore(controls) {
  const before = { ...FAMILY, ...DEFAULTS, ...history.state?.beforeFamily };
  const existing = controls.themes.map(({ name }) => name);
  const themes = existing.filter((name) => before.themes?.includes(name));
  const names = NAMES.filter((name) => hasFamilyValue(controls, name));
  const settings = Object.fromEntries(names.map((name) => [name, before[name]]));
  return { ...settings, themes: themes.length ? themes : null };
}
