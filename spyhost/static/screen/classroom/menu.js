// The teacher's actions for the lesson as a whole.

import { actIfSure } from "../../controls/dialogs.js";
import { act } from "../../shared/moves.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { party } from "../connection.js";
import { reviewPairsAction } from "../lists/pairs.js";
import { filterAction } from "./filter.js";
import { regroupAction } from "./grouping.js";
import { reportAction } from "./report.js";
import { classroomAction, nextClassAction, switchOffAction } from "./setup/setup.js";
import { hasBegun } from "./whole-class.js";

/** @import {Action, Maybe} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */

/** @returns {Action} */
export function eyesFrontAction() {
  const on = !table.view?.eyes_front;
  const run = () => act({ type: "eyes_front", on });
  return { label: t(on ? "teacher.eyes_front" : "teacher.carry_on"), run };
}

/** @returns {Action} */
export const endLessonAction = () => ({
  label: t("teacher.end"),
  run: () => actIfSure("teacher.end", () => t("teacher.end_question"), { type: "end_lesson" }),
});

/** @type {(view: View) => Maybe<Action>[]} For the menu. */
export const lessonActions = (view) => [
  !view.recap && eyesFrontAction(),
  hasBegun() && regroupAction(),
  (hasBegun() || party.canRecap) && !view.recap && endLessonAction(),
  reportAction(),
  { ...classroomAction(), label: t("teacher.class_and_words") },
  filterAction(),
  reviewPairsAction(view),
  nextClassAction(),
  switchOffAction(),
];
