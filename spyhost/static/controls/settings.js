// The settings for the next deal.

import { h, redraw } from "../shared/dom.js";
import { confirm, sheet } from "../shared/overlays.js";
import { button, dealLine, select } from "../shared/parts.js";
import { act, table } from "../shared/table.js";
import { languages, t } from "../shared/text.js";

/** @import {Markup} from "../shared/types.js" */

const PRESETS = ["classic", "undercover"];
const CLUE_SECONDS = [10, 15, 20, 30, 60];
const VOTE_SECONDS = [20, 30, 60, 90, 120];

let unanswered = {}; // changes on their way, so that a second quick tap builds on the first

const current = () => ({ ...table.view.you.controls.settings, ...unanswered });

async function change(changes) {
  const mine = (unanswered = { ...unanswered, ...changes });
  redraw();
  await act("settings", changes);
  if (unanswered === mine) unanswered = {};
  redraw();
}

/** The two rule sets, side by side. */
export function presetChoice() {
  const choice = (preset) =>
    h(
      "button.tag",
      {
        "aria-pressed": current().preset === preset,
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

/** @param {() => Markup} [ending] What stands under the themes. */
export const openSettings = (ending = () => button(resetAction())) =>
  sheet(
    () => t("settings"),
    () => table.view?.you.host && [rules(), words(), ending()],
  );

const setting = (name, options) =>
  select(t(`setting.${name}`), options, current()[name], (value) => change({ [name]: value }));
const named = (name, values) => values.map((value) => [value, t(`${name}.${value}`)]);
const heading = (key) => h("h3.label", null, t(key));

function rules() {
  const { view } = table;
  const byPreset = [null, t("by_preset")];
  return [
    presetChoice(),
    h(
      "div.columns.narrow",
      null,
      setting("spies", [byPreset, ...[0, 1, 2, 3, 4, 5].map((n) => [n, `${n}`])]),
      setting("white", [byPreset, [true, t("yes")], [false, t("no")]]),
      setting("voting", named("voting", ["secret", "hands"])),
      timer("clue_seconds", CLUE_SECONDS),
      timer("vote_seconds", VOTE_SECONDS),
    ),
    h("p.hint", null, view.phase === "lobby" ? dealLine(view) : t("for_next_deal")),
  ];
}

function words() {
  const { themes, languages: banks } = table.view.you.controls;
  const kept = current().themes;
  const theme = ({ name, own, fresh, pairs }) =>
    checkbox(
      own ? name : t(`theme.${name}`, {}, name),
      kept.includes(name),
      (on) => change({ themes: on ? [...kept, name] : kept.filter((each) => each !== name) }),
      t("fresh", { fresh, pairs }),
    );
  return [
    heading("words"),
    h(
      "div.columns",
      null,
      setting(
        "language",
        banks.map((code) => [code, languages[code] ?? code]),
      ),
      setting("level", named("level", ["auto", "easy", "tight", "any"])),
    ),
    // Until a change of language is answered, these are still the last language's themes.
    h(
      "fieldset.columns",
      { "aria-label": t("themes"), disabled: "language" in unanswered },
      themes.map(theme),
    ),
  ];
}

function timer(name, usual) {
  const lengths = [...new Set([0, ...usual, current()[name]])];
  return setting(
    name,
    lengths.map((n) => [n, n ? t("seconds", { n }) : t("off")]),
  );
}

export const resetAction = () => ({
  label: t("reset_scores"),
  run: async () =>
    (await confirm(t("reset_scores_question"), t("reset_scores"))) && act("reset_scores"),
});
