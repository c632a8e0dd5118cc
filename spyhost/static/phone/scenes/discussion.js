// The table talks it over.

import { playersWho } from "../../shared/players.js";
import { shownFor, table } from "../../shared/table.js";
import { QUESTION_MS, talkingPoint } from "../../shared/text/quips.js";
import { t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { headline, hint } from "../blocks.js";
import { callButton } from "../talk/calls.js";
import { remarks } from "../talk/load-remarks.js";
import { suspects, underTheLamp } from "../talk/pointing.js";
import { seatsThatCan } from "../talk/seats.js";
import { lamp } from "./props.js";

/** @import {Scene} from "../types.js" */

let nextQuestion = 0;

/** @type {Scene} */
export function discussion(view) {
  const stillIn = playersWho("in");
  const mayPoint = seatsThatCan(view, "point").length > 0;
  clearTimeout(nextQuestion);
  nextQuestion = setTimeout(redraw, QUESTION_MS - (shownFor() % QUESTION_MS));
  const typed = remarks(view);
  const titles = [headline(t("discuss")), hint(t(mayPoint ? "tap_to_point" : "others_discuss"))];
  return {
    body: [
      typed?.heading(titles, lamp(), underTheLamp(view)) ?? [h("div.light", null, lamp()), titles],
      suspects(view, stillIn, !!typed && !table.draft.showsEveryClue),
      // Above the faces, a longer question would move them from under a thumb.
      !view.remarks && h("p.bubble", null, talkingPoint(view)),
    ],
    footer: typed?.conversation(view, callButton(view)) ?? callButton(view),
    listed: stillIn.map(({ id }) => id),
    place: "discussion",
    emoji: "🤔💬",
  };
}
