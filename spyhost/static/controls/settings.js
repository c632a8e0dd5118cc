// The dialog of the settings for the next deal.

import { seated } from "../shared/players.js";
import { table } from "../shared/table.js";
import { dealLine } from "../shared/text/player-sentences.js";
import { languages, t } from "../shared/text/text.js";
import { button } from "../shared/ui/buttons.js";
import { h } from "../shared/ui/dom.js";
import { select } from "../shared/ui/forms.js";
import { endMatchAction, resetScoresAction } from "./actions.js";
import { themeCards, twistCards } from "./cards.js";
import { hasComputerPlayers } from "./computer-players.js";
import { tableSheet } from "./dialogs.js";
import { isFamily, toggleFamily } from "./family.js";
import { change, checkbox, chips, current, dropDown } from "./inputs.js";
import { limits, numbers, SPY_COUNTS } from "./limits.js";
import { presetChoice } from "./presets.js";
import { urgentNews } from "./prompts.js";

/** @import {Action, Markup, Maybe} from "../shared/types.js" */
/** @import {Controls, Settings, View} from "../shared/wire.js" */

const USUAL_GAMES = [0, 3, 5, 10];
const MOST_GAMES = 20;

/**
 * The control for each setting, or false where it does not apply. One that `layout` does not place
 * by name goes under Fine print, in this order. Its label is the text `setting.<name>`.
 * @type {(view: View, controls: Controls) => Record<keyof Settings, Markup>}
 */
function controlsOf(view, controls) {
  const { preset, autoplay } = current(controls);
  const isImposter = preset === "imposter";
  const styles = named("clue_style", ["spoken", "typed", "together"]);
  const banks = controls.languages.map((code) => option(code, languages[code] ?? code));
  const byPreset = option(null, t("by_preset"));
  const yesOrNo = [option(true, t("yes")), option(false, t("no"))];
  /** @param {boolean} on */
  const setAutoplay = (on) => change({ autoplay: on });
  const fewestSeats = Math.max(limits.usual_seats, seated().length);
  return {
    preset: presetChoice(controls),
    match: matchChoice(view, controls),
    clue_style: chips(controls, "clue_style", hasComputerPlayers() ? styles.slice(1) : styles),
    autoplay: checkbox(t("setting.autoplay"), autoplay, setAutoplay, t("autoplay_hint")),
    twists: !isImposter && twistCards(controls),
    language: chips(controls, "language", banks),
    level: chips(controls, "level", named("level", ["auto", "easy", "tight", "any"])),
    themes: themeCards(controls),
    spies: !isImposter && dropDown(controls, "spies", [byPreset, ...SPY_COUNTS]),
    white: !isImposter && chips(controls, "white", [byPreset, ...yesOrNo]),
    seats: dropDown(controls, "seats", numbers(fewestSeats, limits.max_players)),
    voting:
      !hasComputerPlayers() && chips(controls, "voting", named("voting", ["secret", "hands"])),
    plurals: chips(controls, "plurals", yesOrNo),
    large_text: chips(controls, "large_text", yesOrNo),
    clue_seconds: timer(controls, "clue_seconds", [10, 15, 20, 30, 60, 90]),
    talk_seconds: timer(controls, "talk_seconds", [30, 60, 90, 120, 180]),
    vote_seconds: timer(controls, "vote_seconds", [20, 30, 60, 90, 120]),
  };
}

/** @type {<const Value>(value: Value, label: string) => [Value, string]} */
const option = (value, label) => [value, label];

/** @type {<Value extends string>(prefix: string, values: Value[]) => [Value, string][]} */
const named = (prefix, values) => values.map((value) => [value, t(`${prefix}.${value}`)]);

/** @type {(controls: Controls, name: keyof Settings & `${string}_seconds`, usual: number[]) => Markup} */
function timer(controls, name, usual) {
  const settings = current(controls);
  const none = t(settings.autoplay ? "by_preset" : "off");
  const lengths = [...new Set([0, ...usual, settings[name]])];
  const options = lengths.map((n) => option(n, n ? t("seconds_short", { n }) : none));
  return chips(controls, name, options);
}

/** @type {(view: View, controls: Controls) => Markup} */
function matchChoice(view, controls) {
  const { match } = current(controls);
  /** @param {number} n */
  const length = (n) => option(n, n ? t("games", { n }) : t("free_play"));
  const every = numbers(1, MOST_GAMES).map(([n]) => length(n));
  return h(
    "div.stack",
    null,
    chips(controls, "match", [...new Set([...USUAL_GAMES, match])].map(length)),
    match > 0 && select(t("match_length"), every, match, (n) => change({ match: n })),
    match > 0 && h("p.hint", null, t("points_kept_apart")),
    button(endMatchAction(view)),
  );
}

/**
 * @param {(controls: Controls) => Markup} [underThemes]
 * @param {() => Markup} [underTitle] It stays in view while the rest scrolls.
 */
export const openSettings = (underThemes = () => button(resetScoresAction()), underTitle) =>
  tableSheet(
    "settings",
    (view) => view.you.controls && layout(view, view.you.controls, underThemes(view.you.controls)),
    () => [urgentNews(), warnings(), underTitle?.()],
  );

/** @type {(view: View, controls: Controls, underThemes: Markup) => Markup} */
function layout(view, controls, underThemes) {
  const { preset, match, clue_style, autoplay, twists, language, level, themes, ...rest } =
    controlsOf(view, controls);
  const sections = [...(twists ? ["twists"] : []), "words", "fine_print"];
  return [
    h("div.chips", null, sections.map(linkTo)),
    preset,
    !hasComputerPlayers() &&
      checkbox(t("family"), isFamily(controls), () => toggleFamily(controls), t("family_hint")),
    h("div.columns.wide-columns", null, match, clue_style),
    autoplay,
    h("p.hint", null, view.awaits === "deal" ? dealLine(view) : t("for_next_deal")),
    twists && [heading("twists"), twists],
    heading("words"),
    h("div.columns.wide-columns", null, language, level),
    themes,
    underThemes,
    heading("fine_print"),
    h("div.columns.wide-columns", null, Object.values(rest)),
  ];
}

/** @param {string} section */
const heading = (section) => h("h3.label", { id: `settings-${section}` }, t(section));

/** @param {string} section */
function linkTo(section) {
  const onclick = () => document.getElementById(`settings-${section}`)?.scrollIntoView();
  return h("button.link", { onclick }, `${t(section)} ↓`);
}

/** What cannot be played as it is set. It stays in view, since the cause may be anywhere below. */
function warnings() {
  const { view } = table;
  const controls = view?.you.controls;
  if (!view || !controls) return null;
  const { autoplay, voting } = current(controls);
  const isIllegal = !controls.can.includes("deal") && view.problem !== "too_few";
  const sentences = [
    isIllegal && (view.problem ? dealLine(view) : t("next_deal_is_illegal")),
    autoplay && voting === "hands" && !view.promoted && t("hands_need_a_host"),
  ];
  return sentences.map((sentence) => sentence && h("p.banner.say", null, sentence));
}

/** @type {(seats: number) => Maybe<Action>} */
export const makeRoomAction = (seats) =>
  seats < limits.max_players && {
    label: t("make_room", { n: limits.max_players }),
    run: () => change({ seats: limits.max_players }),
  };

/** @type {(view: View) => Maybe<Action>} For a list of single words. */
export const imposterAction = ({ problem }) =>
  problem === "single_words" && { label: t("switch_to_imposter"), run: switchToImposter };

export const switchToImposter = () => change({ preset: "imposter" });
