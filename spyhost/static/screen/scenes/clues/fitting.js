// The cork board's type is as large as fits. When the smallest is too large, the oldest rounds
// are left out, and a button turns back to them.

import { draft, table } from "../../../shared/table.js";
import { t } from "../../../shared/text/text.js";
import { redraw } from "../../../shared/ui/dom.js";
import { secondLanguage } from "../../second-language.js";

/** @import {Action, Maybe} from "../../../shared/types.js" */

const SMALLEST_REM = 1;
const LARGEST_REM = 3.6;
const HALVINGS = 7;
/** Under this size, the photographs shrink to make room. */
const COMFORTABLE_REM = 1.45;

/**
 * How many rounds are left out, and the content and size that this was worked out for.
 * `failedAt` is the view for which nothing fitted.
 */
let fit = { madeFor: "", failedAt: -1, dropped: 0 };
let roundsOnShow = 0;
let isFitting = false;

/** @param {number[]} rounds */
export function roundsThatFit(rounds) {
  const end = Math.max(1, rounds.length - (table.draft.turnedBack ?? 0));
  const shown = rounds.slice(Math.min(fit.dropped, end - 1), end);
  roundsOnShow = shown.length;
  return shown;
}

/** @returns {Maybe<Action>} */
export function turnTheBoardAction() {
  const { turnedBack = 0 } = table.draft;
  if (fit.dropped) {
    const further = () => draft({ turnedBack: turnedBack + roundsOnShow });
    return { label: t("earlier_rounds"), run: further };
  }
  return turnedBack > 0 && { label: t("latest_rounds"), run: () => draft({ turnedBack: 0 }) };
}

/** @param {HTMLElement} box */
const fits = (box) =>
  (box.firstElementChild?.clientHeight ?? 0) <= box.clientHeight &&
  [...box.querySelectorAll(".clue")].every((clue) => clue.scrollWidth <= clue.clientWidth + 1);

/** @type {(box: HTMLElement, rem: number) => boolean} */
function fitsAt(box, rem) {
  box.style.fontSize = `${rem}rem`;
  return fits(box);
}

/** @param {HTMLElement} box Gives it the largest type that fits. Returns whether any does. */
function growToFit(box) {
  box.removeAttribute("data-tight");
  const isTight = !fitsAt(box, COMFORTABLE_REM);
  box.toggleAttribute("data-tight", isTight);
  if (isTight && !fitsAt(box, SMALLEST_REM)) return false;
  let fitting = isTight ? SMALLEST_REM : COMFORTABLE_REM;
  let tooLarge = LARGEST_REM;
  for (let count = 0; count < HALVINGS; count++) {
    const middle = (fitting + tooLarge) / 2;
    if (fitsAt(box, middle)) fitting = middle;
    else tooLarge = middle;
  }
  return fitsAt(box, fitting);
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
  isFitting = false;
  if (!fits(box)) fit.failedAt = view.version;
}

document.addEventListener("drawn", fitTheBoard);
addEventListener("resize", redraw);
