// The projector in a classroom: a blackboard with the roll, then the groups, or Eyes front.

import { themesLine } from "../../../controls/basics.js";
import { limits } from "../../../controls/limits.js";
import { fixTheWordsAction } from "../../../controls/settings.js";
import { dealLine, namesOf } from "../../../shared/text/player-sentences.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { party, watchGroup } from "../../connection.js";
import { checklist, hasNoPhoneConnected } from "../../joining/help.js";
import { memoryNote } from "../../memory/notes.js";
import { problems } from "../../memory/problems.js";
import { headline } from "../../parts/blocks.js";
import { displayEms } from "../../typeface/fitting.js";
import { groupSize, regroupAction, startAction } from "../grouping.js";
import { endLessonAction, eyesFrontAction } from "../menu.js";
import { switchOffAction } from "../setup/setup.js";
import { strikeAction } from "../strike.js";
import { everyPupil, hasBegun, seatedPupils } from "../whole-class.js";
import { claimLine } from "./claims.js";
import { EYES, SCHOOL_CREST } from "./drawings.js";
import { groupCards, startTheRestAction } from "./groups.js";
import { roll } from "./roll.js";
import { rules, rulesAction } from "./rules.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {View} from "../../../shared/wire.js" */
/** @import {Content} from "../../types.js" */

const MISSING_EMS = 18;
const WORD_PROBLEMS = ["no_themes", "single_words"];

/** @param {View} view A display keeps the way in on show for the whole lesson. */
export const isClassLobby = ({ classroom, eyes_front, phase, you }) =>
  !!classroom && !eyes_front && (!you.host || (phase === "lobby" && !hasBegun()));

/** @type {(view: View) => Content} */
export function classBoard(view) {
  const backdrop = h("div.schoolroom");
  if (!view.you.host) return { backdrop, body: boardOfADisplay(view), status: "" };
  if (isClassLobby(view)) return { backdrop, ...lobby(view) };
  const title = h(view.eyes_front ? "b" : "h1", null, t("teacher.groups"));
  return {
    backdrop,
    body: blackboard([title, missingLine()], view.eyes_front ? eyesFront() : groupCards(view)),
    status: "",
    others: hasBegun()
      ? [startTheRestAction(), strikeAction(), regroupAction(), endLessonAction()]
      : [],
    action: eyesFrontAction(),
  };
}

/** @type {(view: View) => Markup} It has no key, and so is told of no group but one. */
function boardOfADisplay(view) {
  if (view.eyes_front) return h("section.blackboard", null, eyesFront());
  const heading = h("div.board-heading", null, SCHOOL_CREST, h("h2", null, t("how_to_play")));
  return h("section.blackboard", null, h("div.board-top", null, heading), rules(view));
}

function eyesFront() {
  const style = { "--ems": displayEms(t("teacher.eyes_front").toUpperCase()) };
  return h("div.eyes-front", { style }, EYES, headline(t("teacher.eyes_front")));
}

/** @type {(view: View) => Content} */
function lobby(view) {
  const hasNoWords = WORD_PROBLEMS.includes(view.problem ?? "");
  const help =
    hasNoPhoneConnected(view) &&
    h("section.paper.stack.help", null, h("h2", null, t("nobody_arrived")), checklist());
  return {
    body: [
      blackboard(
        h("h2", null, t("teacher.is_on")),
        (!party.classroom?.register.length && help) || roll(),
      ),
      (problems.size > 0 || party.broughtBack?.no_room_for) && memoryNote(view),
    ],
    status: [
      h("b", null, hasNoWords ? dealLine(view) : readiness()),
      h("small", null, gameLine(view)),
    ],
    others: [
      fixTheWordsAction(view) || (seatedPupils().length ? rulesAction() : switchOffAction()),
    ],
    action: startAction(!hasNoWords),
  };
}

function readiness() {
  const n = limits.min_players - seatedPupils().length;
  return n > 0 ? t("problem.too_few", { n }) : t("teacher.groups_of", { n: groupSize() });
}

/** @param {View} view */
const gameLine = ({ you: { controls } }) =>
  controls && `${t(`preset.${controls.settings.preset}`)} · ${themesLine(controls)}`;

/** @type {(heading: Markup, content: Markup) => Markup} A claim takes the place of the heading. */
function blackboard(heading, content) {
  const pupils = everyPupil();
  const n = pupils.filter(({ place }) => place).length;
  const hasRegister = !!party.classroom?.register.length;
  const count = hasRegister
    ? t("teacher.here", { n, all: pupils.length })
    : t("teacher.pupil_count", { n });
  const claim = claimLine();
  return h(
    "section.blackboard",
    null,
    h(
      "div.board-top",
      null,
      h(
        claim ? "div.unseen" : "div.board-heading",
        null,
        SCHOOL_CREST,
        heading,
        h("p.here", null, count),
      ),
      claim,
    ),
    content,
  );
}

function missingLine() {
  const missing = everyPupil().filter(({ place }) => !place);
  const names = missing.length > 0 && namesOf(missing, MISSING_EMS);
  return names && h("p.not-here", null, t("teacher.missing", { names }));
}

/** @type {(content: Content) => Content} For one group's scene. */
export const withTheTeachersButtons = (content) => ({
  ...content,
  others: [strikeAction()],
  action: { label: t("teacher.all_groups"), run: () => watchGroup(null) },
});
