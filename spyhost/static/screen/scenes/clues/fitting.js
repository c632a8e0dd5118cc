// The cork board's type is as large as fits. When that is too small for a sofa, the oldest rounds
// are left out. The board then turns back to them by itself, until the host takes over with a button.

import { clock } from "../../../shared/clock.js";
import { draft, table } from "../../../shared/table.js";
import { t } from "../../../shared/text/text.js";
import { redraw } from "../../../shared/ui/dom.js";
import { secondLanguage } from "../../second-language.js";

/** @import {Action, Maybe} from "../../../shared/types.js" */

const SMALLEST_REM = 1;
const LARGEST_REM = 3.6;
const HALVINGS = 7;
const MOST_LINES_WHEN_CUT = 4;
/** Rounds are left out to keep the first size, and the photographs shrink under the second. */
const COMFORTABLE_REM = 1.45;
const WITH_PHOTOGRAPHS_REM = 1.25;
const [LATEST_MS, EARLIER_MS] = [12000, 7000];

/**
 * How many rounds are left out, and the content and size that this was worked out for.
 * `failedAt` is the view for which nothing fitted.
 */
let fit = { madeFor: "", failedAt: -1, dropped: 0 };
let roundsOnShow = 0;
let isFitting = false;
/** The wait for the next turn, and the step in which the host last turned the board. */
const turning = { timer: 0, madeFor: "", byHandAt: -1 };

/** @param {number[]} rounds */
export function roundsThatFit(rounds) {
  const end = Math.max(1, rounds.length - (table.draft.turnedBack ?? 0));
  const shown = rounds.slice(Math.min(fit.dropped, end - 1), end);
  roundsOnShow = shown.length;
  return shown;
}

const turn = () =>
  draft({ turnedBack: fit.dropped ? (table.draft.turnedBack ?? 0) + roundsOnShow : 0 });

const canTurn = () => fit.dropped > 0 || !!table.draft.turnedBack;

/** @returns {Maybe<Action>} */
export function turnTheBoardAction() {
  function run() {
    turning.byHandAt = table.view?.step ?? -1;
    turn();
  }
  return canTurn() && { label: t(fit.dropped ? "earlier_rounds" : "latest_rounds"), run };
}

function turnByItself() {
  const {
    view,
    draft: { turnedBack },
  } = table;
  const turns =
    view &&
    canTurn() &&
    turning.byHandAt !== view.step &&
    document.querySelector(".evidence") &&
    !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const madeFor = turns ? [view.table, view.step, turnedBack].join() : "";
  if (isFitting || madeFor === turning.madeFor) return;
  turning.madeFor = madeFor;
  clock.clearTimeout(turning.timer);
  if (turns) turning.timer = clock.setTimeout(turn, turnedBack ? EARLIER_MS : LATEST_MS);
}

/** @param {HTMLElement} box */
const isTooTall = (box) => (box.firstElementChild?.clientHeight ?? 0) > box.clientHeight;

/** @param {HTMLElement} box */
const fits = (box) =>
  !isTooTall(box) &&
  [...box.querySelectorAll(".clue")].every((clue) => clue.scrollWidth <= clue.clientWidth + 1);

/** @type {(box: HTMLElement, rem: number) => boolean} */
function fitsAt(box, rem) {
  box.style.fontSize = `${rem}rem`;
  return fits(box);
}

/** @param {HTMLElement} box Gives it the largest type that fits. Returns whether any does. */
function growToFit(box) {
  box.removeAttribute("data-tight");
  box.removeAttribute("data-cut");
  const least = roundsOnShow > 1 ? COMFORTABLE_REM : WITH_PHOTOGRAPHS_REM;
  const isTight = !fitsAt(box, least);
  if (isTight && roundsOnShow > 1) return false;
  box.toggleAttribute("data-tight", isTight);
  if (isTight && !fitsAt(box, SMALLEST_REM)) return false;
  let fitting = isTight ? SMALLEST_REM : least;
  let tooLarge = LARGEST_REM;
  for (let count = 0; count < HALVINGS; count++) {
    const middle = (fitting + tooLarge) / 2;
    if (fitsAt(box, middle)) fitting = middle;
    else tooLarge = middle;
  }
  return fitsAt(box, fitting);
}

/** @param {HTMLElement} box When not even one round fits, its longest clues lose their last lines. */
function cutToFit(box) {
  for (let lines = MOST_LINES_WHEN_CUT; lines > 0 && isTooTall(box); lines--) {
    box.toggleAttribute("data-cut", true);
    box.style.setProperty("--lines", `${lines}`);
  }
}

function fitTheBoard() {
  const box = document.querySelector(".evidence");
  const { view } = table;
  if (isFitting || !view || !(box instanceof HTMLElement)) return;
  const bars = [...document.querySelectorAll(".page > .bar")];
  const madeFor = [
    [view.table, view.game, view.round, table.draft.turnedBack],
    [
      document.documentElement.lang,
      secondLanguage(),
      document.fonts?.status,
      innerWidth,
      innerHeight,
    ],
    bars.map((bar) => bar.clientHeight),
  ].join();
  // During a round the size stays, unless it has become too large.
  const isCurrent = fit.madeFor === madeFor && !!box.style.fontSize;
  if (isCurrent && (fits(box) || fit.failedAt === view.version)) return;
  const wasShortened = fit.dropped > 0;
  fit = { madeFor, failedAt: -1, dropped: 0 };
  isFitting = true;
  box.style.fontSize = `${SMALLEST_REM}rem`;
  if (wasShortened) redraw();
  while (!growToFit(box) && roundsOnShow > 1) {
    fit.dropped++;
    redraw();
  }
  cutToFit(box);
  isFitting = false;
  if (!fits(box)) fit.failedAt = view.version;
}

document.addEventListener("drawn", fitTheBoard);
document.addEventListener("drawn", turnByItself);
addEventListener("resize", redraw);
