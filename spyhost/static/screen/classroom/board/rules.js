// The game in three steps, large enough for a class to read together.

import { tableSheet } from "../../../controls/dialogs.js";
import { character } from "../../../shared/art/portraits.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";

/** @import {Mood} from "../../../shared/art/portraits.js" */
/** @import {Action, Markup} from "../../../shared/types.js" */
/** @import {View} from "../../../shared/wire.js" */

/** @type {(badge: number, mood: Mood, key: string) => Markup} */
const step = (badge, mood, key) => h("li", null, character({ badge }, mood), h("p", null, t(key)));

/** @type {(view: View) => Markup} */
export const rules = ({ imposter, clue_style }) =>
  h(
    "ol.class-rules",
    null,
    step(0, "arriving", imposter ? "teacher.rules.imposter" : "lesson.1"),
    step(1, "speaking", clue_style === "spoken" ? "lesson.3" : "lesson.typed"),
    step(4, "unmasked", "teacher.rules.vote"),
  );

/** @returns {Action} */
export const rulesAction = () => ({
  label: t("how_to_play"),
  run: () => tableSheet("how_to_play", rules),
});
