// The discussion: who is left, how many impostors are still hidden, the clock, and a question.

import { moreCluesAction } from "../../controls/actions.js";
import { player, secondsLeft, shownFor } from "../../shared/table.js";
import { talkingPoint } from "../../shared/text/quips.js";
import { discussionLine } from "../../shared/text/round-sentences.js";
import { listOf, t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { minutesAndSeconds } from "../../shared/ui/status.js";
import { boardUnder, runoffSpeakers } from "../board/layout.js";
import { headline } from "../parts/blocks.js";
import { SUSPECT } from "../parts/drawings.js";
import { roster } from "../parts/roster.js";

/** @import {View} from "../../shared/wire.js" */
/** @import {Content, Scene} from "../types.js" */

const MOST_SUSPECTS_DRAWN = 4;
const CHATTER_SECONDS = 3;
const HURRY_SECONDS = 10;

let nextSecond = 0;

/** @type {Scene} */
export const discussion = {
  effect: () => "turn",
  music: () => "tension",
  draw: (view) => ({
    ...(view.clue_style ? withTheBoard(view) : withTheClock(view)),
    others: [moreCluesAction(view)],
  }),
};

/** @type {(view: View) => Content} */
const withTheBoard = (view) => ({
  body: boardUnder(t("discuss"), view),
  status: runoffSpeakers(view) || h("span.talking-point-line", null, talkingPoint(view)),
});

/** @type {(view: View) => Content} */
function withTheClock(view) {
  const talked = secondsTalked();
  const line = talkingPoint(view);
  const question = h("p.talking-point.say", { key: line }, line);
  // The characters move their mouths in turn. It does not mean that their players are talking.
  const chatting = view.order[Math.floor(talked / CHATTER_SECONDS) % view.order.length];
  const centre = h(
    "section.discussion",
    null,
    stillHidden(view),
    h("div", null, headline(t("discuss")), question),
    clock(view, talked),
  );
  const players = roster(view.order.map(player), ({ id }) => ({
    mood: id === chatting ? "speaking" : "idle",
  }));
  return { body: [centre, players], status: h("small", null, discussionLine(view)) };
}

/** @param {View} view */
function stillHidden({ still_in }) {
  const { spies = 0, white, imposter } = still_in ?? {};
  const who = [
    spies ? t("spies", { n: spies }) : "",
    white ? t(imposter ? "one_imposter" : "one_white") : "",
  ];
  const drawn = Math.min(MOST_SUSPECTS_DRAWN, spies + Number(white));
  return h(
    "div.paper.still-hidden",
    null,
    h("p.label", null, t("still_hidden")),
    h("div.centred-row", null, Array(drawn).fill(SUSPECT)),
    h("b", null, listOf(who.filter(Boolean))),
  );
}

/** It also schedules a redraw for the next whole second. */
function secondsTalked() {
  const passed = shownFor();
  clearTimeout(nextSecond);
  nextSecond = setTimeout(redraw, 1000 - (passed % 1000));
  return Math.floor(passed / 1000);
}

/** @type {(view: View, talked: number) => import("../../shared/types.js").Markup} */
function clock({ timer }, talked) {
  const seconds = timer ? secondsLeft(timer) : talked;
  const style = { "--turn": timer ? seconds / timer.seconds : (seconds % 60) / 60 };
  const caption = h("small", null, t(timer ? "time_left" : "time_talked"));
  const face = h("p", null, h("b", null, minutesAndSeconds(seconds)), caption);
  return h("div.clock", { style, "data-hurry": !!timer && seconds <= HURRY_SECONDS }, face);
}
