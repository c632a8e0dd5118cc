// The settings for the next deal.

import { badge } from "../shared/art/characters.js";
import { h } from "../shared/ui/dom.js";
import { confirm, sheet } from "../shared/ui/overlays.js";
import { button } from "../shared/ui/buttons.js";
import { dealLine } from "../shared/text/player-sentences.js";
import { act } from "../shared/moves.js";
import { seated } from "../shared/players.js";
import { table } from "../shared/table.js";
import { languages, t } from "../shared/text/text.js";
import { urgentNews } from "./actions.js";
import { change, checkbox, chips, current, isUnanswered, setting, toggle } from "./inputs.js";
import { isFamily, toggleFamily } from "./family.js";
import { limits, numbers, SPY_COUNTS } from "./limits.js";
import { matchChoice } from "./match.js";
import { presetChoice } from "./presets.js";
import { standIns } from "./stand-ins.js";

/** @import {Action, Markup, Maybe} from "../shared/types.js" */
/** @import {ClueStyle, Controls, Level, Theme, View, Voting, Wish} from "../shared/wire.js" */

/** @type {Voting[]} */
const VOTINGS = ["secret", "hands"];
/** @type {ClueStyle[]} */
const TYPED_STYLES = ["typed", "together"];
/** @type {ClueStyle[]} */
const CLUE_STYLES = ["spoken", ...TYPED_STYLES];
/** @type {Level[]} */
const LEVELS = ["auto", "easy", "tight", "any"];
/** @type {Wish[]} */
const TWISTS = ["ghosts", "judge", "lovers", "avenger", "mime", "last_word", "surprise"];
/** @type {Record<Wish, number>} The character on each card. */
const MASCOTS = {
  ghosts: 8,
  judge: 2,
  lovers: 3,
  avenger: 19,
  mime: 5,
  last_word: 18,
  surprise: 11,
};
const SECTIONS = ["twists", "words", "fine_print"];
const CLUE_SECONDS = [10, 15, 20, 30, 60, 90];
const TALK_SECONDS = [30, 60, 90, 120, 180];
const VOTE_SECONDS = [20, 30, 60, 90, 120];

/**
 * @param {(controls: Controls) => Markup} [ending] What stands under the themes.
 * @param {() => Markup} [opening] What stays in view above them.
 */
export function openSettings(ending = () => button(resetAction()), opening) {
  function content() {
    const { view } = table;
    const controls = view?.you.controls;
    if (!view || !controls) return null;
    const ways = [waysToPlay(view, controls), twists(controls)];
    return [shortcuts(), ways, words(controls), ending(controls), finePrint(controls)];
  }
  return sheet(
    () => t("settings"),
    content,
    () => [urgentNews(), warnings(), opening?.()],
  );
}

/** @param {string} section */
const heading = (section) => h("h3.label", { id: `settings-${section}` }, t(section));

function shortcuts() {
  /** @param {string} section */
  const link = (section) => {
    const onclick = () => document.getElementById(`settings-${section}`)?.scrollIntoView();
    return h("button.link", { onclick }, `${t(section)} ↓`);
  };
  const isImposter = table.view?.you.controls?.settings.preset === "imposter";
  return h("div.chips", null, SECTIONS.slice(isImposter ? 1 : 0).map(link));
}

/** @type {<Value extends string>(name: string, values: Value[]) => [Value, string][]} */
const named = (name, values) => values.map((value) => [value, t(`${name}.${value}`)]);

/** @type {() => [boolean, string][]} */
const yesOrNo = () => [
  [true, t("yes")],
  [false, t("no")],
];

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

/** @type {(view: View, controls: Controls) => Markup} */
function waysToPlay(view, controls) {
  const { autoplay } = current(controls);
  const styles = standIns().length ? TYPED_STYLES : CLUE_STYLES;
  return [
    presetChoice(controls),
    !standIns().length &&
      checkbox(t("family"), isFamily(controls), () => toggleFamily(controls), t("family_hint")),
    h(
      "div.columns.groups",
      null,
      matchChoice(view, controls),
      chips(controls, "clue_style", named("clue_style", styles)),
    ),
    checkbox(t("setting.autoplay"), autoplay, (on) => change({ autoplay: on }), t("autoplay_hint")),
    h("p.hint", null, view.awaits === "deal" ? dealLine(view) : t("for_next_deal")),
  ];
}

/** @param {Controls} controls */
function twists(controls) {
  const { twists: chosen, preset } = current(controls);
  /** @param {Wish} twist */
  const choice = (twist) =>
    checkbox(
      t(`twist.${twist}`),
      chosen.includes(twist),
      (on) => toggle(controls, "twists", twist, on),
      t(`twist.${twist}.hint`),
      badge({ badge: MASCOTS[twist] }),
    );
  const all = h("fieldset.columns.cards", { "aria-label": t("twists") }, TWISTS.map(choice));
  return preset !== "imposter" && [heading("twists"), all];
}

/** @param {Controls} controls */
const finePrint = (controls) => [
  heading("fine_print"),
  h(
    "div.columns.groups",
    null,
    current(controls).preset !== "imposter" && [
      setting(controls, "spies", [[null, t("by_preset")], ...SPY_COUNTS]),
      chips(controls, "white", [[null, t("by_preset")], ...yesOrNo()]),
    ],
    setting(
      controls,
      "seats",
      numbers(Math.max(limits.usual_seats, seated().length), limits.max_players),
    ),
    !standIns().length && chips(controls, "voting", named("voting", VOTINGS)),
    chips(controls, "plurals", yesOrNo()),
    chips(controls, "large_text", yesOrNo()),
    timer(controls, "clue_seconds", CLUE_SECONDS),
    timer(controls, "talk_seconds", TALK_SECONDS),
    timer(controls, "vote_seconds", VOTE_SECONDS),
  ),
];

/** @type {(controls: Controls, theme: Theme) => Markup} */
function themeCard(controls, { name, own, fresh, pairs, singles }) {
  const title = own ? name : t(`theme.${name}`, {}, name);
  const isOn = current(controls).themes.includes(name);
  const only = {
    "aria-label": t("only_theme", { name: title }),
    onclick: () => change({ themes: [name] }),
  };
  return h(
    "div.row.theme-card",
    { key: name, "data-on": isOn },
    checkbox(
      title,
      isOn,
      (on) => toggle(controls, "themes", name, on),
      t(singles ? "fresh_singles" : "fresh", { fresh, pairs }),
    ),
    h("button.link", only, t("only")),
  );
}

/** @param {Controls} controls */
function words(controls) {
  const all = controls.themes
    .map(({ name }) => name)
    .filter((name) => !["practice", "pictures"].includes(name));
  /** @type {[string, string][]} */
  const banks = controls.languages.map((code) => [code, languages[code] ?? code]);
  return [
    heading("words"),
    h(
      "div.columns.groups",
      null,
      chips(controls, "language", banks),
      chips(controls, "level", named("level", LEVELS)),
    ),
    standIns().length > 0 && h("p.banner", null, t("stand_ins_hint")),
    // Until a change of language is answered, these are still the last language's themes.
    h(
      "fieldset.columns.cards",
      { "aria-label": t("themes"), disabled: isUnanswered("language") || standIns().length > 0 },
      controls.themes.map((theme) => themeCard(controls, theme)),
      button({ label: t("all_themes"), run: () => change({ themes: all }) }),
    ),
  ];
}

/** @type {(controls: Controls, name: `${"clue"|"talk"|"vote"}_seconds`, usual: number[]) => Markup} */
function timer(controls, name, usual) {
  const lengths = [...new Set([0, ...usual, current(controls)[name]])];
  return chips(
    controls,
    name,
    lengths.map((n) => [
      n,
      n ? t("seconds_short", { n }) : t(current(controls).autoplay ? "by_preset" : "off"),
    ]),
  );
}

export const resetAction = () => ({
  label: t("reset_scores"),
  async run() {
    const isSure = await confirm(t("reset_scores"), () =>
      t(table.view?.match ? "reset_match_question" : "reset_scores_question"),
    );
    if (isSure) act({ type: "reset_scores" });
  },
});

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
