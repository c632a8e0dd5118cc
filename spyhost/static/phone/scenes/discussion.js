// The table talks it over.

import { player, shownFor } from "../../shared/table.js";
import { QUESTION_MS, talkingPoint } from "../../shared/text/quips.js";
import { discussionLine } from "../../shared/text/round-sentences.js";
import { t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { headline, hint, roster } from "../blocks.js";
import { takesPart } from "../view.js";

/** @import {Scene} from "../types.js" */

let nextQuestion = 0;

/** @type {Scene} */
export function discussion(view) {
  const advice = hint(takesPart(view) ? discussionLine(view) : t("others_discuss"));
  const question = h("p.bubble", null, talkingPoint(view));
  clearTimeout(nextQuestion);
  nextQuestion = setTimeout(redraw, QUESTION_MS - (shownFor() % QUESTION_MS));
  const speakers = !view.clue_style && roster(view.order.map(player));
  return { body: [headline(t("discuss")), question, advice, speakers], emoji: "🤔💬" };
}
