// The first page of the settings: the few choices that matter, a row each.

import { GOLD, GREEN, NAVY, RED } from "../shared/art/colours.js";
import { table } from "../shared/table.js";
import { namesOf } from "../shared/text/player-sentences.js";
import { t } from "../shared/text/text.js";
import { h } from "../shared/ui/dom.js";
import { hasComputerPlayers } from "./computer-players.js";
import {
  BUBBLES,
  BUZZER,
  CARDS,
  ENDLESS,
  MICROPHONE,
  stopwatch,
  trophy,
  TYPEWRITER,
} from "./drawings.js";
import { isFamily, toggleFamily } from "./family.js";
import { change, chip, chipRow, current } from "./inputs.js";
import { chooseClueStyle, choosePace, paceOf, paces } from "./pace.js";

/** @import {Markup} from "../shared/types.js" */
/** @import {ClueStyle, Controls} from "../shared/wire.js" */

/** @type {ClueStyle[]} */
const CLUE_STYLES = ["spoken", "typed", "together"];
const USUAL_GAMES = [0, 3, 5, 10];
const MOST_THEMES_NAMED = 2;
const CLUE_DRAWINGS = { spoken: MICROPHONE, typed: TYPEWRITER, together: BUBBLES };
const MATCH_DRAWINGS = [ENDLESS, trophy("#d98f55"), trophy("#c5cddc"), trophy(GOLD)];
const PACE_DRAWINGS = {
  host: BUZZER,
  relaxed: stopwatch(0.8, GREEN),
  steady: stopwatch(0.45, "#ff9442"),
  fast: stopwatch(0.17, RED),
  custom: stopwatch(0.6, NAVY),
};

/** @type {(picture: Markup, title: string, note?: string) => Markup} */
const card = (picture, title, note) => [
  picture,
  h("span.who", null, title, note && h("small", null, note)),
];

/** @param {Controls} controls Computer players cannot speak or listen. */
export function clueChips(controls) {
  const styles = hasComputerPlayers() ? CLUE_STYLES.slice(1) : CLUE_STYLES;
  const chosen = current(controls).clue_style;
  /** @param {ClueStyle} style */
  const choice = (style) =>
    chip(card(CLUE_DRAWINGS[style], t(`clue_style.${style}`)), style === chosen, () =>
      chooseClueStyle(controls, style),
    );
  return styles.map(choice);
}

/** @param {Controls} controls */
export const clueChoice = (controls) => chipRow(t("setting.clue_style"), clueChips(controls));

/** @type {(controls: Controls, showWords: () => void) => Markup} */
export function wordsChoice(controls, showWords) {
  const family = h(
    "button.chip.wide.switch",
    { "aria-pressed": isFamily(controls), onclick: () => toggleFamily(controls) },
    card(null, t("family"), t("family_hint")),
  );
  const choose = h(
    "button.chip.wide.chosen",
    { onclick: showWords },
    card(CARDS, themesLine(controls)),
    h("u", null, t("choose_words")),
  );
  return chipRow(t("words"), [choose, !hasComputerPlayers() && !table.view?.classroom && family]);
}

/** @param {Controls} controls */
export function themesLine(controls) {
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
  const chosen = current(controls).match;
  /** @type {(option: [number, string], at: number) => Markup} */
  const choice = ([match, label], at) =>
    chip(card(MATCH_DRAWINGS[at] ?? trophy(GOLD), label), match === chosen, () =>
      change({ match }),
    );
  const lengths = [...new Set([...USUAL_GAMES, chosen])];
  return chipRow(t("setting.match"), lengths.map(matchOption).map(choice));
}

/** @type {(controls: Controls, showTimers: () => void) => Markup} */
export function paceChoice(controls, showTimers) {
  const chosen = paceOf(current(controls));
  /** @param {keyof typeof PACE_DRAWINGS} pace */
  const label = (pace) => card(PACE_DRAWINGS[pace], t(`pace.${pace}`), t(`pace.${pace}.hint`));
  return chipRow(t("pace"), [
    paces().map((pace) => chip(label(pace), pace === chosen, () => choosePace(controls, pace))),
    !chosen && chip(label("custom"), true, showTimers),
  ]);
}
