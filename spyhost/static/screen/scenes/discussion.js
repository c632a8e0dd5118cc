// The heart of the game: who is left, how many are still hidden, the clock, and a question.

import { moreCluesAction } from "../../controls/actions.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { quip } from "../../shared/text/quips.js";
import { minutesAndSeconds } from "../../shared/ui/status.js";
import { discussionLine } from "../../shared/text/round-sentences.js";
import { player, secondsLeft, shownFor } from "../../shared/table.js";
import { listOf, t } from "../../shared/text/text.js";
import { headline } from "../parts/blocks.js";
import { roster } from "../parts/roster.js";
import { SUSPECT } from "../parts/drawings.js";

/** @import {Scene} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */

const MOST_DRAWN = 4;
const QUESTION_SECONDS = 20;
const CHATTER_SECONDS = 3;
const HURRY_SECONDS = 10;

let nextSecond = 0;

/** @type {(view: View) => Scene} */
export function discussion(view) {
  const talked = secondsTalked();
  const asked = Math.floor(talked / QUESTION_SECONDS);
  const question = h("p.bubble.say", { key: asked }, quip(view, "question", asked));
  // They chatter in turn, which says nothing of anyone.
  const chatting = view.order[Math.floor(talked / CHATTER_SECONDS) % view.order.length];
  const centre = h(
    "section.talk",
    null,
    hidden(view),
    h("div", null, headline(t("discuss")), question),
    clock(view, talked),
  );
  return {
    body: [
      centre,
      roster(view.order.map(player), ({ id }) => ({ mood: id === chatting ? "speaking" : "idle" })),
    ],
    status: h("small", null, discussionLine(view)),
    others: [moreCluesAction(view)],
  };
}

/** @param {View} view */
function hidden({ still_in }) {
  const { spies = 0, white, imposter } = still_in ?? {};
  const who = [
    spies ? t("spies", { n: spies }) : "",
    white ? t(imposter ? "one_imposter" : "one_white") : "",
  ];
  const drawn = Math.min(MOST_DRAWN, spies + Number(white));
  return h(
    "div.paper.wanted",
    null,
    h("p.label", null, t("still_hidden")),
    h(
      "div.row",
      null,
      Array.from({ length: drawn }, () => SUSPECT),
    ),
    h("b", null, listOf(who.filter(Boolean))),
  );
}

/** It also has the page drawn again at the next second. */
function secondsTalked() {
  const passed = shownFor();
  clearTimeout(nextSecond);
  nextSecond = setTimeout(redraw, 1000 - (passed % 1000));
  return Math.floor(passed / 1000);
}

/** @type {(view: View, talked: number) => import("../../shared/types.js").Markup} */
function clock({ timer }, talked) {
  const seconds = timer ? secondsLeft(timer) : talked;
  const props = {
    style: { "--turn": timer ? seconds / timer.seconds : (seconds % 60) / 60 },
    "data-hurry": !!timer && seconds <= HURRY_SECONDS,
  };
  return h(
    "div.clock",
    props,
    h(
      "p",
      null,
      h("b", null, minutesAndSeconds(seconds)),
      h("small", null, t(timer ? "time_left" : "time_talked")),
    ),
  );
}
