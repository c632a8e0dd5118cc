// Classic, Undercover and Imposter, side by side.

import { badge } from "../shared/art/characters.js";
import { hasAPlace, seated } from "../shared/players.js";
import { t } from "../shared/text/text.js";
import { h } from "../shared/ui/dom.js";
import { change, current } from "./inputs.js";
import { limits } from "./limits.js";

/** @import {Controls, Preset, Settings} from "../shared/wire.js" */

/** @type {Preset[]} */
const PRESETS = ["classic", "undercover", "imposter"];
/** @type {Record<Preset, number>} The character on each card. */
const MASCOTS = { classic: 1, undercover: 0, imposter: 4 };

/** @param {Controls} controls */
export function presetChoice(controls) {
  const settings = current(controls);
  /** @param {Preset} preset */
  function choice(preset) {
    const isChosen = settings.preset === preset;
    const quicker = controls.quicker?.find(({ way }) => way === preset);
    const note = quicker ? quickerNote(quicker.minutes) : h("small", null, hint(preset, settings));
    const choose = () => change({ preset, spies: null, white: null });
    return h(
      "button.tag",
      { "aria-pressed": isChosen, onclick: isChosen ? null : choose },
      badge({ badge: MASCOTS[preset] }),
      h("span.who", null, t(`preset.${preset}`), note),
    );
  }
  return h("div.row.presets", { role: "group", "aria-label": t("preset") }, PRESETS.map(choice));
}

/** @type {(preset: Preset, settings: Settings) => string} The chosen one may have been changed. */
function hint(preset, { preset: chosen, white }) {
  const override = preset === chosen ? white : null;
  if (preset === "classic" && override) return t("preset.with_white");
  if (preset === "undercover" && override === false) return t("preset.without_white");
  const isTooSmall =
    preset === "undercover" && seated().filter(hasAPlace).length === limits.min_players;
  return t(isTooSmall ? "problem.white_needs_four" : `preset.${preset}.hint`);
}

/** @param {number} n How many minutes a game would take this way. */
export const quickerNote = (n) =>
  h("small.saves", null, h("span", null, t("quicker")), " ", t("minutes_short", { n }));
