// The settings for the next deal.

import { h, redraw } from "../shared/dom.js";
import { confirm, sheet } from "../shared/overlays.js";
import { button, select } from "../shared/parts.js";
import { dealLine } from "../shared/sentences.js";
import { act, seated, table } from "../shared/table.js";
import { languages, t } from "../shared/text.js";
import { urgentNews } from "./actions.js";
import { limits, numbers, SPY_COUNTS } from "./limits.js";
import { standIns } from "./stand-ins.js";

/** @import {Action, Markup, Maybe} from "../shared/types.js" */
/** @import {ClueStyle, Controls, Level, Preset, Settings, Theme, View, Voting} from "../shared/wire.js" */

/** @type {Preset[]} */
const PRESETS = ["classic", "undercover"];
/** @type {Voting[]} */
const VOTINGS = ["secret", "hands"];
/** @type {ClueStyle[]} */
const TYPED_STYLES = ["typed", "together"];
/** @type {ClueStyle[]} */
const CLUE_STYLES = ["spoken", ...TYPED_STYLES];
/** @type {Level[]} */
const LEVELS = ["auto", "easy", "tight", "any"];
const CLUE_SECONDS = [10, 15, 20, 30, 60, 90];
const TALK_SECONDS = [30, 60, 90, 120, 180];
const VOTE_SECONDS = [20, 30, 60, 90, 120];

/** @type {Partial<Settings>} Changes on their way, so that a second quick tap builds on the first. */
let unanswered = {};

/** @type {(controls: Controls) => Settings} */
const current = ({ settings }) => ({ ...settings, ...unanswered });

/** @param {Partial<Settings>} changes */
async function change(changes) {
  const mine = { ...unanswered, ...changes };
  unanswered = mine;
  redraw();
  await act({ type: "settings", ...changes });
  if (unanswered === mine) unanswered = {};
  redraw();
}

/** @param {Controls} controls The two rule sets, side by side. */
export function presetChoice(controls) {
  /** @param {Preset} preset */
  const choice = (preset) =>
    h(
      "button.tag",
      {
        "aria-pressed": current(controls).preset === preset,
        onclick: () => change({ preset, spies: null, white: null }),
      },
      h("span.who", null, t(`preset.${preset}`), h("small", null, t(`preset.${preset}.hint`))),
    );
  return h("div.row.presets", { role: "group", "aria-label": t("preset") }, PRESETS.map(choice));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} toggle
 * @param {Markup} [note]
 */
export const checkbox = (label, checked, toggle, note) =>
  h(
    "label.check",
    null,
    h("input", { type: "checkbox", checked, onchange: (event) => toggle(event.target.checked) }),
    h("span.who", null, h("bdi", null, label), note && h("small", null, note)),
  );

/**
 * @param {(controls: Controls) => Markup} [ending] What stands under the themes.
 * @param {() => Markup} [opening] What stays in view above them.
 */
export function openSettings(ending = () => button(resetAction()), opening) {
  function content() {
    const { view } = table;
    const controls = view?.you.controls;
    return view && controls && [rules(view, controls), words(controls), ending(controls)];
  }
  return sheet(
    () => t("settings"),
    content,
    () => [urgentNews(), opening?.()],
  );
}

/**
 * @template {keyof Settings} Name
 * @param {Controls} controls
 * @param {Name} name
 * @param {[Settings[Name], string][]} options
 */
const setting = (controls, name, options) =>
  select(t(`setting.${name}`), options, current(controls)[name], (value) =>
    change({ [name]: value }),
  );

/** @type {<Value extends string>(name: string, values: Value[]) => [Value, string][]} */
const named = (name, values) => values.map((value) => [value, t(`${name}.${value}`)]);

/** @type {() => [boolean, string][]} */
const yesOrNo = () => [
  [true, t("yes")],
  [false, t("no")],
];

/** @type {(view: View, controls: Controls) => Markup} */
const rules = (view, controls) => [
  presetChoice(controls),
  h(
    "div.columns.narrow",
    null,
    setting(controls, "spies", [[null, t("by_preset")], ...SPY_COUNTS]),
    setting(controls, "white", [[null, t("by_preset")], ...yesOrNo()]),
    setting(
      controls,
      "seats",
      numbers(Math.max(limits.usual_seats, seated().length), limits.max_players),
    ),
    setting(
      controls,
      "clue_style",
      named("clue_style", standIns().length ? TYPED_STYLES : CLUE_STYLES),
    ),
    !standIns().length && setting(controls, "voting", named("voting", VOTINGS)),
    timer(controls, "clue_seconds", CLUE_SECONDS),
    timer(controls, "talk_seconds", TALK_SECONDS),
    timer(controls, "vote_seconds", VOTE_SECONDS),
    setting(controls, "plurals", yesOrNo()),
  ),
  checkbox(
    t("setting.autoplay"),
    current(controls).autoplay,
    (autoplay) => change({ autoplay }),
    t("autoplay_hint"),
  ),
  h("p.hint", null, view.awaits === "deal" ? dealLine(view) : t("for_next_deal")),
];

/** @param {Controls} controls */
function words(controls) {
  const kept = current(controls).themes;
  /** @param {Theme} each */
  const theme = ({ name, own, fresh, pairs }) =>
    checkbox(
      own ? name : t(`theme.${name}`, {}, name),
      kept.includes(name),
      (on) => change({ themes: on ? [...kept, name] : kept.filter((each) => each !== name) }),
      t("fresh", { fresh, pairs }),
    );
  /** @type {[string, string][]} */
  const banks = controls.languages.map((code) => [code, languages[code] ?? code]);
  return [
    h("h3.label", null, t("words")),
    h(
      "div.columns",
      null,
      setting(controls, "language", banks),
      setting(controls, "level", named("level", LEVELS)),
    ),
    standIns().length > 0 && h("p.banner", null, t("stand_ins_hint")),
    // Until a change of language is answered, these are still the last language's themes.
    h(
      "fieldset.columns",
      { "aria-label": t("themes"), disabled: "language" in unanswered || standIns().length > 0 },
      controls.themes.map(theme),
    ),
  ];
}

/** @type {(controls: Controls, name: `${"clue"|"talk"|"vote"}_seconds`, usual: number[]) => Markup} */
function timer(controls, name, usual) {
  const lengths = [...new Set([0, ...usual, current(controls)[name]])];
  return setting(
    controls,
    name,
    lengths.map((n) => [
      n,
      n ? t("seconds", { n }) : t(current(controls).autoplay ? "by_preset" : "off"),
    ]),
  );
}

export const resetAction = () => ({
  label: t("reset_scores"),
  async run() {
    const isSure = await confirm(t("reset_scores"), () => t("reset_scores_question"));
    if (isSure) act({ type: "reset_scores" });
  },
});

/** @type {(seats: number) => Maybe<Action>} */
export const makeRoomAction = (seats) =>
  seats < limits.max_players && {
    label: t("make_room", { n: limits.max_players }),
    run: () => change({ seats: limits.max_players }),
  };

/** @param {View} view What is switched on, in a few words each. */
export const extrasOf = ({ clue_style, autoplay }) =>
  [clue_style && t(`extra.${clue_style}`), autoplay && t("setting.autoplay")].filter(Boolean);
