// For a latecomer: how long the game in play has to go, and a lesson that turns its own slides.

import { character } from "../../shared/art/portraits.js";
import { clock } from "../../shared/clock.js";
import { STAMP } from "../../shared/pacing.js";
import { keepForReload, recall } from "../../shared/storage.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { link } from "../blocks.js";
import { isGameOn } from "../view.js";
import { ODD_ONE, slidesFor } from "./slides.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */
/** @import {Slide} from "./slides.js" */

const SLIDE_MS = 5000;
const ENDED = Infinity;
const CHARACTERS = [0, 2, 3];

// A phone that has seen a word is only offered the lesson.
let at = recall("seen") || history.state?.hadTheLesson ? ENDED : 0;
let timer = 0;
let minutesToGo = 0;

/** @param {number} slide */
function turnTo(slide) {
  at = slide;
  clock.clearTimeout(timer);
  timer = 0;
  redraw();
}

/** @type {(view: View) => Markup} */
export const whileWaiting = (view) => [waitLine(view), lesson(slidesFor(view))];

/** @param {View} view The figure moves with a verdict, so it waits for the stamp. */
function waitLine(view) {
  if (table.revealed === STAMP) minutesToGo = isGameOn(view) ? (view.minutes ?? 0) : 0;
  return minutesToGo > 0 && h("p.wait", null, t("lesson.wait", { n: minutesToGo }));
}

/** @param {Slide[]} slides */
function lesson(slides) {
  if (at >= slides.length) {
    if (!history.state?.hadTheLesson) keepForReload({ hadTheLesson: true });
    return link("lesson.start", () => turnTo(0));
  }
  // Only a drawing sets the timer, so the lesson waits while it is hidden or the phone is locked.
  timer ||= clock.setTimeout(() => turnTo(document.hidden ? at : at + 1), SLIDE_MS);
  const dots = slides.map((_, index) => h("i", { "data-reached": index <= at }));
  return h(
    "section.paper.lesson",
    { "aria-label": t("how_to_play") },
    picture(slides[at]),
    h("p", { "aria-live": "polite" }, slides[at].sentence),
    h(
      "div.bar",
      null,
      h("div.dots", null, dots),
      h("button.link", { onclick: () => turnTo(ENDED) }, t("skip")),
      h("button", { "data-unguarded": true, onclick: () => turnTo(at + 1) }, t("continue")),
    ),
  );
}

/** @param {Slide} slide */
function picture({ kind, captions, moods, hidesTheOddOne }) {
  const players = CHARACTERS.map((badge, place) => {
    const isOdd = place === ODD_ONE;
    return h(
      "li",
      { "data-odd": isOdd && !hidesTheOddOne, style: { "--place": place } },
      captions[place] && h("b", { "data-kind": kind }, captions[place]),
      character({ badge }, moods[Number(isOdd)]),
    );
  });
  return h("ul", { key: at, "aria-hidden": true }, players);
}
