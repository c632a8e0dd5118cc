// The discussion, in an interrogation room. The players sit on benches at both sides, and red string
// shows who points at whom. Nobody's place depends on what is said, so nobody moves.

import { moreCluesAction } from "../../../controls/actions.js";
import { dealtIn } from "../../../shared/board.js";
import { callsSoFar, mostAccused } from "../../../shared/talk.js";
import { talkingPoint } from "../../../shared/text/quips.js";
import { discussionLine } from "../../../shared/text/round-sentences.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { runoffSpeakers } from "../../parts/runoff.js";
import { headline } from "../../parts/blocks.js";
import { areCluesWordy, earlierCluesAction } from "../suspects/clue-notes.js";
import { majority } from "../suspects/majority.js";
import { announcements } from "./announcements.js";
import { benches, isCrowd, rowsFor } from "./benches.js";
import { wallClock } from "./clock.js";
import { exhibits } from "./exhibits.js";
import { deskSign, lamp, MOST_UNDER_THE_LAMP } from "./lamp.js";
import { leastForLines, linesOnTheTable } from "./remarks.js";
import { spaceUnderTheSign } from "./space.js";
import { strings } from "./strings.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player, View} from "../../../shared/wire.js" */

/** With more rows of benches, a seat has no room for a line, and lines are shown on the table. */
const MOST_ROOMY_ROWS = 4;
/** How far down the room the desk's far edge is, in hundredths. */
const EDGE_OF_DESK = { aloud: 50, seats: 39, table: 33 };
const HEADLINE_REM = 4.4;
const ROOM = Object.freeze(h("div.interrogation-backdrop"));

/** @type {import("../../types.js").Scene} */
export const discussion = {
  effect: () => "turn",
  cues(view) {
    const { asking, needed } = callsSoFar(view);
    const lit = underTheLamp(view).map(({ id }) => id);
    return [
      { effect: "count", mark: asking.length, rise: asking.length / (needed || 1) },
      { effect: "lamp", mark: lit.length === 1 ? lit[0] : "" },
      { effect: "points", mark: JSON.stringify(view.remarks?.slice(-1)[0]) ?? "" },
    ];
  },
  music: () => "tension",
  draw: (view) => ({
    body: [room(view), announcements(view, underTheLamp(view))],
    backdrop: ROOM,
    ...footer(view),
    others: [earlierCluesAction(), moreCluesAction(view)],
  }),
};

/** @param {View} view A table that talks aloud is not shown the calls until somebody makes one. */
function footer(view) {
  const showsCalls = view.clue_style || callsSoFar(view).asking.length > 0;
  const meter = showsCalls && majority(t("ready_to_vote"), view);
  const hint = !meter && h("small", null, discussionLine(view));
  return { meter, status: runoffSpeakers(view) || hint };
}

/** @type {(view: View) => Player[]} When many are level, none of them stands out. */
function underTheLamp(view) {
  const accused = mostAccused(view);
  return accused.length > MOST_UNDER_THE_LAMP ? [] : accused;
}

/** @type {(view: View) => Markup} */
function room(view) {
  const players = dealtIn(view);
  const rows = rowsFor(players);
  const lit = underTheLamp(view);
  const isTyped = !!view.clue_style;
  const linesAt = isTyped && (rows > MOST_ROOMY_ROWS ? "table" : "seats");
  const edge = EDGE_OF_DESK[linesAt || "aloud"];
  const isWordy = areCluesWordy(view);
  const space = spaceUnderTheSign(linesAt === "seats", isWordy);
  const clues = exhibits(view, lit, space, leastForLines(view, space));
  const left = { ...space, height: space.height - (clues?.height ?? HEADLINE_REM) };
  const question = talkingPoint(view);
  const centre = h(
    "div.interrogation-centre",
    null,
    strings(view, players, lit, edge),
    lamp(view, lit, !isCrowd(players)),
    wallClock(view),
    h(
      "div.steel-desk",
      null,
      deskSign(view, lit),
      h("div", { class: clues && "unseen" }, headline(t("discuss"))),
      clues?.markup,
    ),
    linesOnTheTable(view, linesAt === "seats", left) ||
      h("div.table-middle", null, h("p.talking-point.say", { key: question }, question)),
  );
  const props = {
    style: { "--rows": rows, "--edge-of-desk": `${edge}%` },
    "data-lines": linesAt,
    "data-wordy": isWordy,
    "data-crowd": isCrowd(players),
  };
  return h(
    "section.interrogation",
    props,
    centre,
    benches(view, players, lit, linesAt === "seats"),
  );
}
