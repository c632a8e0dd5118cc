// The heart of the game: who is left, how many are still hidden, the clock, and a question.

import { moreCluesAction } from "../controls/actions.js";
import { h, redraw } from "../shared/dom.js";
import { quip } from "../shared/drama.js";
import { discussionLine } from "../shared/sentences.js";
import { player, secondsLeft } from "../shared/table.js";
import { listOf, t } from "../shared/text.js";
import { headline } from "./blocks.js";
import { roster } from "./cast.js";
import { SUSPECT } from "./pictures.js";

/** @import {Scene} from "../shared/types.js" */
/** @import {View} from "../shared/wire.js" */

const MOST_DRAWN = 4;
const HURRY_SECONDS = 10;

let began = { step: "", at: 0 };
let nextSecond = 0;

/** @type {(view: View) => Scene} */
export function discussion(view) {
  const question = h("p.bubble.say", null, quip(view, "question"));
  const centre = h(
    "section.talk",
    null,
    hidden(view),
    h("div", null, headline(t("discuss")), question),
    clock(view),
  );
  return {
    body: [centre, roster(view.order.map(player), () => ({}))],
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

/** @param {View} view Without a timer, it shows how long the table has talked. */
function clock({ timer, table: code, step }) {
  if (began.step !== `${code} ${step}`) began = { step: `${code} ${step}`, at: Date.now() };
  clearTimeout(nextSecond);
  if (!timer) nextSecond = setTimeout(redraw, 1000 - ((Date.now() - began.at) % 1000));
  const seconds = timer ? secondsLeft(timer) : Math.floor((Date.now() - began.at) / 1000);
  const props = {
    style: { "--turn": timer ? seconds / timer.seconds : (seconds % 60) / 60 },
    "data-hurry": !!timer && seconds <= HURRY_SECONDS,
  };
  const digits = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  return h(
    "div.clock",
    props,
    h("p", null, h("b", null, digits), h("small", null, t(timer ? "time_left" : "time_talked"))),
  );
}
