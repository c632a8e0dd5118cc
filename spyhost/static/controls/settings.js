// The dialog of the settings for the next deal: the basics, and a page for each group of the rest.

import { badge } from "../shared/art/characters.js";
import { hasAPlace } from "../shared/players.js";
import { table } from "../shared/table.js";
import { dealLine } from "../shared/text/player-sentences.js";
import { languages, t } from "../shared/text/text.js";
import { button } from "../shared/ui/buttons.js";
import { h, redraw } from "../shared/ui/dom.js";
import { select } from "../shared/ui/forms.js";
import { endMatchAction, resetScoresAction } from "./actions.js";
import { clueChoice, matchChoice, matchOption, paceChoice, wordsChoice } from "./basics.js";
import { themeCards, twistCards } from "./cards.js";
import { hasComputerPlayers } from "./computer-players.js";
import { tableSheet } from "./dialogs.js";
import { BUBBLES, CARDS, ENDLESS, TYPEWRITER } from "./drawings.js";
import { change, chips, current, dropDown, tickBox } from "./inputs.js";
import { limits, numbers, SPY_COUNTS } from "./limits.js";
import { presetChoice } from "./presets.js";
import { urgentNews } from "./prompts.js";

/** @import {Action, Markup, Maybe} from "../shared/types.js" */
/** @import {Controls, Settings, View} from "../shared/wire.js" */
/** @typedef {"basics"|"words"|"guests"|"twists"|"rules"|"timers"|"table"} Group */
/**
 * @typedef {object} Extras What only the big screen adds.
 * @property {(controls: Controls) => Markup} [underThemes]
 * @property {(view: View) => Markup} [collection]
 * @property {() => Markup} [underTitle] It stays in view while the rest scrolls.
 */

/** @type {Record<Group, string>} Each page, in order, and the text that names it. */
const GROUPS = {
  basics: "group.basics",
  words: "words",
  guests: "group.guests",
  twists: "twists",
  rules: "preset",
  timers: "timers",
  table: "group.table",
};
const MOST_GAMES = 20;
const NOT_FOR_A_CLASS = ["guest_words", "own_first", "voting", "autoplay", "seats", "make_room"];

/**
 * Each setting's page, and its control, or false where it does not apply. A page shows them in
 * this order. A control's label is the text `setting.<name>`.
 * @type {(view: View, controls: Controls) => Record<keyof Settings, [Group, Markup]>}
 */
function controlsOf(view, controls) {
  const hasSpies = current(controls).preset !== "imposter";
  const banks = controls.languages.map((code) => option(code, languages[code] ?? code));
  const byPreset = option(null, t("by_preset"));
  const yesOrNo = [option(true, t("yes")), option(false, t("no"))];
  const levels = named("level", ["auto", "easy", "tight", "any"]);
  const botLevels = named("bot_level", ["easy", "normal", "sharp"]);
  const votings = named("voting", ["secret", "hands"]);
  const taken = view.players.filter(hasAPlace).length;
  const seats = numbers(Math.max(limits.usual_seats, taken), limits.max_players);
  return {
    preset: ["basics", h("div.field", null, t("the_game"), presetChoice(controls))],
    clue_style: ["basics", clueChoice(controls)],
    bot_level: [hasComputerPlayers() ? "basics" : "table", chips(controls, "bot_level", botLevels)],
    language: ["words", dropDown(controls, "language", banks)],
    level: ["words", chips(controls, "level", levels)],
    themes: ["words", h("div.stack.whole-row", null, themeCards(controls))],
    guest_words: ["guests", tickBox(controls, "guest_words", BUBBLES, t("guest_words_hint"))],
    own_first: ["guests", tickBox(controls, "own_first", CARDS, t("own_first_hint"))],
    twists: ["twists", hasSpies && h("div.whole-row", null, twistCards(controls))],
    spies: ["rules", hasSpies && dropDown(controls, "spies", [byPreset, ...SPY_COUNTS])],
    white: ["rules", hasSpies && chips(controls, "white", [byPreset, ...yesOrNo])],
    voting: ["rules", !hasComputerPlayers() && chips(controls, "voting", votings)],
    plurals: ["rules", tickBox(controls, "plurals", CARDS)],
    match: ["rules", matchLength(view, controls)],
    autoplay: ["timers", tickBox(controls, "autoplay", ENDLESS, t("autoplay_hint"))],
    clue_seconds: ["timers", timer(controls, "clue_seconds", [10, 15, 20, 30, 60, 90])],
    talk_seconds: ["timers", timer(controls, "talk_seconds", [30, 60, 90, 120, 180])],
    vote_seconds: ["timers", timer(controls, "vote_seconds", [20, 30, 60, 90, 120])],
    seats: ["table", dropDown(controls, "seats", seats)],
    make_room: ["table", tickBox(controls, "make_room", badge({ badge: 3 }))],
    large_text: ["table", tickBox(controls, "large_text", TYPEWRITER)],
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
function matchLength(view, controls) {
  const lengths = numbers(0, MOST_GAMES).map(([games]) => matchOption(games));
  return h(
    "div.stack",
    null,
    select(t("match_length"), lengths, current(controls).match, (match) => change({ match })),
    h("p.hint", null, t("points_kept_apart")),
    button(endMatchAction(view)),
  );
}

/** @type {Group|null} The page on show, while the dialog is open. */
let shown = null;

/** @param {Group} group */
function show(group) {
  shown = group;
  redraw();
}

/** @param {Group} group For a button that goes with its page, so the page's tab takes the focus. */
function turnTo(group) {
  show(group);
  document.getElementById(`settings-${group}`)?.focus();
}

export const areSettingsOpen = () => !!shown;

/** @type {(group?: Group, extras?: Extras) => Promise<void>} If they are open, it turns the page. */
export async function openSettings(group = "basics", extras = {}) {
  if (shown) return show(group);
  shown = group;
  const closed = tableSheet(
    "settings",
    (view, close) =>
      view.you.controls && [layout(view, view.you.controls, extras), footer(view, close)],
    () => [urgentNews(), warnings(), extras.underTitle?.()],
  );
  document.querySelector(".settings")?.closest("dialog")?.classList.add("has-settings");
  await closed;
  shown = null;
}

/** @type {(view: View, controls: Controls, extras: Extras) => Markup} */
function layout(view, controls, { underThemes, collection }) {
  const all = Object.entries(controlsOf(view, controls))
    .filter(([name, [, control]]) => control && !(view.classroom && NOT_FOR_A_CLASS.includes(name)))
    .map(([, each]) => each);
  const groups = /** @type {Group[]} */ (Object.keys(GROUPS)).filter((group) =>
    all.some(([its]) => its === group),
  );
  const open = groups.find((group) => group === shown) ?? "basics";
  /** @type {Partial<Record<Group, () => Markup>>} What a page has after its settings. */
  const endings = {
    basics: () => [
      wordsChoice(controls, () => turnTo("words")),
      matchChoice(controls),
      paceChoice(controls, () => turnTo("timers")),
    ],
    words: () => underThemes?.(controls),
    guests: () => collection?.(view),
    table: () => !view.classroom && button(resetScoresAction()),
  };
  /** @param {Group} group */
  function tab(group) {
    const props = { key: group, id: `settings-${group}`, "aria-current": group === open };
    return h("button", { ...props, onclick: () => show(group) }, t(GROUPS[group]));
  }
  return [
    h("div.settings-tabs", null, groups.map(tab)),
    h(
      "div.settings",
      { key: open, "data-group": open },
      all.map(([group, control]) => group === open && control),
      endings[open]?.(),
    ),
  ];
}

/** @type {(view: View, close: () => void) => Markup} */
const footer = (view, close) =>
  h(
    "div.bar.settings-footer",
    null,
    h("p", null, view.awaits === "deal" ? nextGameLine(view) : t("for_next_deal")),
    h("button.primary", { onclick: () => close() }, t("done")),
  );

/** @param {View} view */
const nextGameLine = (view) =>
  [dealLine(view), view.minutes && t("game_takes", { n: view.minutes })]
    .filter(Boolean)
    .join(" · ");

/** What cannot be played as it is set. It stays in view, since the cause may be on any page. */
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

/** @type {(view: View) => Maybe<Action>} For themes that this table cannot play as it is set. */
export function fixTheWordsAction({ problem }) {
  if (problem === "single_words") return { label: t("switch_to_imposter"), run: switchToImposter };
  const run = () => change({ themes: null });
  return problem === "unknown_words" && { label: t("usual_themes"), run };
}

export const switchToImposter = () => change({ preset: "imposter" });
