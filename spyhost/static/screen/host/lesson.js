// How to play: a slide show of one round, which takes half a minute.

import { tableSheet } from "../../controls/dialogs.js";
import { character } from "../../shared/art/portraits.js";
import { clock } from "../../shared/clock.js";
import { whileSame } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";

/** @import {Mood} from "../../shared/art/portraits.js" */
/** @import {Action} from "../../shared/types.js" */
/** @typedef {{caption: (place: number) => string, kind: string, moods: [others: Mood, spy: Mood]}} Slide */

const SLIDE_MS = 5000;
const IGNORE_SPACE_MS = 3000;
const PLACES = [0, 1, 2, 3];
const SPY = 2;

/** @param {number} place */
const word = (place) => t(place === SPY ? "lesson.spy_word" : "lesson.word");
/** @param {number} place */
const clue = (place) => t(`lesson.clue.${place + 1}`);
/** @param {number} place */
const role = (place) => t(place === SPY ? "role.spy" : "role.civilian");

/** @type {Slide[]} */
const SLIDES = [
  { kind: "card", caption: word, moods: ["arriving", "arriving"] },
  { kind: "card", caption: (n) => (n === SPY ? word(n) : "?"), moods: ["idle", "idle"] },
  { kind: "speech", caption: clue, moods: ["speaking", "speaking"] },
  { kind: "speech", caption: (n) => (n === SPY ? clue(n) : "?!"), moods: ["idle", "accused"] },
  { kind: "votes", caption: (n) => ["1", "0", "3", "0"][n], moods: ["idle", "accused"] },
  { kind: "verdict", caption: role, moods: ["winning", "unmasked"] },
];

let endedAt = -Infinity;

/** Space turns its slides, so a press that comes a little late must not deal a game. */
export const hasLessonJustEnded = () => clock.performance.now() - endedAt < IGNORE_SPACE_MS;

/** @returns {Action} */
export const lessonAction = () => ({ label: t("lesson"), run: openLesson });

async function openLesson() {
  const isSameGame = whileSame((view) => view.game);
  let at = -1;
  let timer = 0;
  function next() {
    at++;
    clearTimeout(timer);
    timer = setTimeout(next, SLIDE_MS);
    redraw();
  }
  /** @param {() => void} close */
  const content = (close) =>
    isSameGame() &&
    at < SLIDES.length && [
      slide(at),
      h(
        "div.bar",
        null,
        h("progress", { max: SLIDES.length, value: at + 1, "aria-label": t("lesson") }),
        h("button", { onclick: () => close() }, t("skip")),
        h("button.primary", { onclick: next, autofocus: true }, t("continue")),
      ),
    ];
  next();
  await tableSheet("lesson", (_, close) => content(close));
  clearTimeout(timer);
  endedAt = clock.performance.now();
}

/** @param {number} at */
function slide(at) {
  const { kind, caption, moods } = SLIDES[at];
  const players = PLACES.map((place) =>
    h(
      "li",
      { "data-spy": place === SPY && at !== 2, style: { "--place": place } },
      h("b", { "data-kind": kind }, caption(place)),
      character({ badge: place }, moods[Number(place === SPY)]),
    ),
  );
  const sentence = h("p.say", null, t(`lesson.${at + 1}`));
  return h("section.lesson", { key: at }, h("ul", null, players), sentence);
}
