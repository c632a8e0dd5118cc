// The first page of the settings: the few choices that matter, a row each.

import { namesOf } from "../shared/text/player-sentences.js";
import { t } from "../shared/text/text.js";
import { h } from "../shared/ui/dom.js";
import { hasComputerPlayers } from "./computer-players.js";
import { isFamily, toggleFamily } from "./family.js";
import { chip, chipRow, chips, current } from "./inputs.js";
import { chooseClueStyle, choosePace, paceOf, PACES } from "./pace.js";

/** @import {Markup} from "../shared/types.js" */
/** @import {ClueStyle, Controls} from "../shared/wire.js" */

/** @type {ClueStyle[]} */
const CLUE_STYLES = ["spoken", "typed", "together"];
const USUAL_GAMES = [0, 3, 5, 10];
const MOST_THEMES_NAMED = 2;

/** @param {Controls} controls Computer players cannot speak or listen. */
export function clueChoice(controls) {
  const styles = hasComputerPlayers() ? CLUE_STYLES.slice(1) : CLUE_STYLES;
  const chosen = current(controls).clue_style;
  /** @param {ClueStyle} style */
  const choice = (style) =>
    chip(t(`clue_style.${style}`), style === chosen, () => chooseClueStyle(controls, style));
  return chipRow(t("setting.clue_style"), styles.map(choice));
}

/** @type {(controls: Controls, showWords: () => void) => Markup} */
export function wordsChoice(controls, showWords) {
  const family = h(
    "button.chip.wide",
    { "aria-pressed": isFamily(controls), onclick: () => toggleFamily(controls) },
    t("family"),
    h("small", null, t("family_hint")),
  );
  const choose = h(
    "button.chip.wide",
    { onclick: showWords },
    t("choose_words"),
    h("small", null, themesLine(controls)),
  );
  return chipRow(t("words"), [choose, !hasComputerPlayers() && family]);
}

/** @param {Controls} controls */
function themesLine(controls) {
  const chosen = controls.themes.filter(({ name }) => current(controls).themes.includes(name));
  if (!chosen.length || chosen.length > MOST_THEMES_NAMED)
    return t("themes_on", { n: chosen.length });
  return namesOf(
    chosen.map(({ name, own }) => ({ name: own ? name : t(`theme.${name}`, {}, name) })),
  );
}

/** @type {(games: number) => [number, string]} */
export const matchOption = (games) => [games, games ? t("games", { n: games }) : t("free_play")];

/** @param {Controls} controls */
export function matchChoice(controls) {
  const lengths = new Set([...USUAL_GAMES, current(controls).match]);
  return chips(controls, "match", [...lengths].map(matchOption));
}

/** @type {(controls: Controls, showTimers: () => void) => Markup} */
export function paceChoice(controls, showTimers) {
  const chosen = paceOf(current(controls));
  /** @param {string} pace */
  const label = (pace) => [t(`pace.${pace}`), h("small", null, t(`pace.${pace}.hint`))];
  return chipRow(t("pace"), [
    PACES.map((pace) => chip(label(pace), pace === chosen, () => choosePace(controls, pace))),
    !chosen && chip(label("custom"), true, showTimers),
  ]);
}
