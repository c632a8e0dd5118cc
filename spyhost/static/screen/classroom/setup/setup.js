// The Classroom switch, and its one sheet: the class, words, game, clues and groups.

import { clueChips } from "../../../controls/basics.js";
import { answers, tableSheet } from "../../../controls/dialogs.js";
import { change, chip, current } from "../../../controls/inputs.js";
import { act } from "../../../shared/moves.js";
import { keepForReload } from "../../../shared/storage.js";
import { table } from "../../../shared/table.js";
import { t } from "../../../shared/text/text.js";
import { button } from "../../../shared/ui/buttons.js";
import { h } from "../../../shared/ui/dom.js";
import { confirm, sheet } from "../../../shared/ui/overlays.js";
import { connectionBanner } from "../../../shared/ui/status.js";
import { isTeaching, party, showAll } from "../../connection.js";
import { listSection } from "../../lists/lists.js";
import { awaitsAnswer, forgetRefusals, uploads } from "../../lists/uploads.js";
import { groupSizeChoice } from "../grouping.js";
import { reportAction } from "../report.js";
import { hasBegun, seatedPupils } from "../whole-class.js";
import {
  beginChoosing,
  chosenPupils,
  classChoice,
  isAnotherClass,
  keepTheClasses,
  problemWithTheClass,
} from "./class-choice.js";
import { registerInUse, useRegister } from "./sending.js";

/** @import {Action, Markup} from "../../../shared/types.js" */
/** @import {Controls, Preset} from "../../../shared/wire.js" */

/** @type {Preset[]} */
const USUAL_GAMES = ["imposter", "classic"];

/** @returns {Action} */
export const classroomAction = () => ({
  label: t("teacher.classroom"),
  run: () => (isTeaching() ? openSetup() : switchOn()),
});

/** It is on before the sheet opens, because a classroom reads a list of words in its own way. */
async function switchOn() {
  const losesNames = party.tables.some(({ players }) => players.length);
  if (losesNames && !(await confirm(t("teacher.classroom"), () => t("teacher.on_question"))))
    return;
  const wasSpoken = table.view?.you.controls?.settings.clue_style === "spoken";
  if (!(await act({ type: "classroom", on: true }))) return;
  keepForReload({ wasSpoken });
  if (wasSpoken) change({ clue_style: "typed" });
  openSetup({ isANewClass: true });
}

/** @returns {Action} */
export const switchOffAction = () => ({ label: t("teacher.switch_off"), run: switchOff });

async function switchOff() {
  const isInUse = seatedPupils().length > 0;
  if (isInUse && !(await confirm(t("teacher.switch_off"), () => t("teacher.off_question")))) return;
  // The groups stop first, so that no word of theirs comes onto the projector.
  if (hasBegun() && !(await act({ type: "end_lesson" }))) return;
  if (history.state?.wasSpoken) await change({ clue_style: "spoken" });
  keepForReload({ wasSpoken: false });
  if (await act({ type: "classroom", on: false })) showAll(party.tables.length > 1 && isInUse);
}

/** @returns {Action} */
export const nextClassAction = () => ({
  label: t("teacher.next_class"),
  run: async () => (await clearForTheNextClass()) && openSetup({ isANewClass: true }),
});

/** It takes the report with it, so that is offered first. */
async function clearForTheNextClass() {
  /** @param {(isSure?: boolean) => void} close */
  const choices = (close) => [
    button(reportAction()),
    answers(
      h("button", { onclick: () => close(), autofocus: true }, t("cancel")),
      h("button.primary", { onclick: () => close(true) }, t("teacher.next_class")),
    ),
  ];
  const isSure = await sheet(() => t("teacher.next_class_question"), choices);
  return !!isSure && act({ type: "new_evening" });
}

function openSetup({ isANewClass = false } = {}) {
  beginChoosing(isANewClass ? [] : registerInUse(), !isANewClass && seatedPupils().length > 0);
  /** @param {() => void} close */
  async function finish(close) {
    keepTheClasses();
    const isNext = isAnotherClass() && (party.canRecap || hasBegun());
    if (isNext && !(await clearForTheNextClass())) return;
    if (await useRegister(chosenPupils(), isNext || isANewClass)) close();
  }
  tableSheet(
    "teacher.classroom",
    ({ you, classroom }, close) =>
      classroom && you.controls && [steps(you.controls), footer(() => finish(close))],
    connectionBanner,
  ).then(forgetRefusals);
  document.querySelector(".class-setup")?.closest("dialog")?.classList.add("has-settings");
}

/** @type {(kind: string, title: string, ...content: Markup[]) => Markup} */
const step = (kind, title, ...content) =>
  h(`section.setup-step${kind}`, null, h("h3", null, title), content);

/** @param {Controls} controls */
const steps = (controls) =>
  h(
    "div.class-setup",
    null,
    step(".the-class", t("teacher.the_class"), classChoice()),
    step(
      ".the-words",
      t("words"),
      !controls.lists?.length && h("p.hint", null, t("teacher.words_hint")),
      listSection(controls),
    ),
    step(".the-game", t("the_game"), gameChoice(controls)),
    step(
      ".the-clues",
      t("setting.clue_style"),
      h("div.chips", null, clueChips(controls)),
      h("p.hint", null, t("teacher.clues_hint")),
    ),
    step(".the-groups", t("teacher.group_size"), groupSizeChoice()),
  );

/** @param {Controls} controls Undercover is left to the settings, unless it has been chosen there. */
function gameChoice(controls) {
  const chosen = current(controls).preset;
  /** @param {Preset} preset */
  const choice = (preset) =>
    chip(t(`preset.${preset}`), preset === chosen, () => {
      if (preset !== chosen) change({ preset, spies: null, white: null });
    });
  const presets = [...new Set([...USUAL_GAMES, chosen])];
  return h("div.chips", { role: "group", "aria-label": t("the_game") }, presets.map(choice));
}

/** @param {() => void} finish */
const footer = (finish) =>
  h(
    "div.bar.settings-footer",
    null,
    h("div", null, button(switchOffAction(), ".switch-off")),
    button(
      {
        label: t("done"),
        run: problemWithTheClass() || uploads.some(awaitsAnswer) ? undefined : finish,
      },
      ".primary",
    ),
  );
