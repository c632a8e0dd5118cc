// A player's typed clues, kept beside them through the discussion and the vote.
//
// Each player's box is fitted by itself, so that one long clue costs the others nothing. Its type
// shrinks, but stays readable from a sofa. Then its oldest clues are left out, and a button turns
// back to them. Only a clue that is too long by itself gets smaller still.

import { draft, table } from "../../../shared/table.js";
import { t } from "../../../shared/text/text.js";
import { h, redraw } from "../../../shared/ui/dom.js";
import { displayEms } from "../../typeface/fitting.js";

/** @import {Action, Markup, Maybe, Tag} from "../../../shared/types.js" */
/** @import {Player, View} from "../../../shared/wire.js" */

/** Shares of the size that the scene's style sheet asks for. It also sets the smallest. */
const SCALES = [0.88, 0.76, 0.5];
/** Rems, in place of that smallest size. */
const LAST_RESORTS = [1.28, 1.2, 1.1, 1];
const WORDY_EMS = 20;

let fittedFor = "";
let isAnyLeftOut = false;

/** @type {(view: View, player: Player) => Markup} They belong in a `fittedBox`. */
export function clueNotes({ board = [], round }, { id }) {
  const all = board.filter((clue) => clue.player === id);
  const shown = all.slice(0, Math.max(1, all.length - (table.draft.turnedBack ?? 0)));
  return shown.map((clue) => h("bdi.clue-note", { "data-old": clue.round < round }, clue.text));
}

/** @type {(tag: string, ...content: Markup[]) => Tag} Its height must come from the scene. */
export const fittedBox = (tag, ...content) =>
  h(tag, { "data-fitted": "" }, h("span.fitted-lines", null, content));

/** @param {View} view Whether many players' clues are sentences, which need a wider box. */
export function areCluesWordy({ board = [], players }) {
  /** @param {Player} each */
  const ems = ({ id }) =>
    board.reduce((sum, { player, text }) => sum + (player === id ? displayEms(text) : 0), 0);
  return players.filter((each) => ems(each) > WORDY_EMS).length > players.length / 4;
}

/** @returns {Maybe<Action>} */
export function earlierCluesAction() {
  const { turnedBack = 0 } = table.draft;
  if (isAnyLeftOut)
    return { label: t("earlier_rounds"), run: () => draft({ turnedBack: turnedBack + 1 }) };
  return turnedBack > 0 && { label: t("latest_rounds"), run: () => draft({ turnedBack: 0 }) };
}

/** @param {HTMLElement} box Its `scrollHeight` would count the room around a tall typeface's letters. */
const overflows = (box) => (box.firstElementChild?.clientHeight ?? 0) > box.clientHeight;
/** @param {HTMLElement} box */
const notesShown = (box) => box.querySelectorAll(".clue-note:not([hidden])");

/** @param {HTMLElement[]} boxes Each step changes them all before it measures, to lay out once. */
function fit(boxes) {
  for (const box of boxes) {
    box.style.removeProperty("--scale");
    box.style.removeProperty("--last-resort");
    box.dataset.fitted = "";
    box.querySelectorAll("[hidden]").forEach((note) => note.removeAttribute("hidden"));
  }
  let full = boxes;
  /** @param {(box: HTMLElement) => void} change */
  const tighten = (change) => (full = full.filter(overflows)).forEach(change);
  for (const scale of SCALES) tighten((box) => box.style.setProperty("--scale", `${scale}`));
  const hasSeveral = (/** @type {HTMLElement} */ box) => notesShown(box).length > 1;
  while (full.some(hasSeveral))
    tighten((box) => hasSeveral(box) && notesShown(box)[0].setAttribute("hidden", ""));
  for (const rem of LAST_RESORTS)
    tighten((box) => box.style.setProperty("--last-resort", `${rem}rem`));
  tighten((box) => (box.dataset.fitted = "tight"));
  tighten((box) => (box.dataset.fitted = "cut"));
}

// A question for the host changes the scene's height. Asking for it at every redraw would be slow.
const sizes = window.ResizeObserver && new ResizeObserver(() => requestAnimationFrame(fitAfresh));
/** @type {Element|null} */
let watched = null;

function fitAfresh() {
  fittedFor = "";
  redraw();
}

function fitTheNotes() {
  const { view, frame } = table;
  const boxes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-fitted]")]);
  const main = boxes[0]?.closest("main") ?? null;
  if (main !== watched) sizes?.disconnect();
  if (main && main !== watched) sizes?.observe(main);
  watched = main;
  const content = [view?.table, view?.step, frame.revealed, view?.board?.length, boxes.length];
  const names = view?.players.map(({ name, online }) => [name, online]);
  const language = document.documentElement.lang;
  const lines = main?.getElementsByClassName("bench-line").length; // Each takes room from clues.
  const now = [content, names, lines, table.draft.turnedBack, language].join();
  if (now === fittedFor) return;
  fittedFor = now;
  fit(boxes);
  const before = isAnyLeftOut;
  isAnyLeftOut = !!document.querySelector(".clue-note[hidden]");
  if (isAnyLeftOut !== before) redraw();
}

document.addEventListener("drawn", fitTheNotes);
addEventListener("resize", fitAfresh);
document.fonts?.addEventListener("loadingdone", fitAfresh);
