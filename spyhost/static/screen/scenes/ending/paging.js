// The pages of an ending: which one is on show, turning them where nobody else would, and telling
// the server when the podium is up, since phones keep a match's result back until then.

import { clock } from "../../../shared/clock.js";
import { request } from "../../../shared/net/link.js";
import { draft, table } from "../../../shared/table.js";
import { room } from "../../connection.js";

/** @import {ShownBallots, View} from "../../../shared/wire.js" */
/** @typedef {"recap"|"who_voted"|"podium"|"scores"} Page */

const PAGE_MS = 8000;
const LOBBY_PODIUM_MS = 20_000;

/** @type {View|null} */
let last = null;
let isTelling = false;

/** @type {(view: View) => ShownBallots[]} A show of hands has none. */
export const pollsWithNames = ({ polls = [] }) =>
  polls.filter(({ ballots, hunches }) => Object.keys({ ...ballots, ...hunches }).length);

/** @type {(view: View) => Page[]} In the lobby, the first stands for the lobby itself. */
export function pagesOf(view) {
  /** @type {Page[]} */
  const pages = ["recap"];
  if (pollsWithNames(view).length) pages.push("who_voted");
  if (view.match?.podium) pages.push("podium");
  return view.winner ? [...pages, "scores"] : pages;
}

/** @param {View} view */
export const pageNumber = (view) => Math.min(table.draft.page ?? 0, pagesOf(view).length - 1);

/** @param {View} view */
export const isAtThePodium = (view) => pagesOf(view)[pageNumber(view)] === "podium";

/** @param {number} page */
export const turnTo = (page) => draft({ page, turnedBack: 0 });

/** Before each drawing. */
export function paceTheEnding() {
  const { view } = table;
  const before = last;
  last = view;
  if (view?.awaits !== "deal") return;
  if (before && isCalledToThePodium(view, before))
    Object.assign(table.draft, { page: pagesOf(view).indexOf("podium"), turnedBack: 0 });
  turnByItself(view);
  if (view.match?.podium_pending && view.you.host && hasNothingToHoldBack(view))
    tellTheServer(view);
}

/** @type {(view: View, before: View) => boolean} It was ended early, or shown from elsewhere. */
function isCalledToThePodium(view, before) {
  const isSameScene =
    view.table === before.table && view.game === before.game && view.phase === before.phase;
  if (!isSameScene || !view.match?.podium) return false;
  const isReleased = !!before.match?.podium_pending && !view.match.podium_pending;
  const hasReleasedIt = view.you.host && hasNothingToHoldBack(view);
  return !before.match?.podium || (isReleased && !hasReleasedIt);
}

/** @param {View} view */
const hasNothingToHoldBack = (view) =>
  room.showingAll || !view.winner || pageNumber(view) >= pagesOf(view).indexOf("podium");

/** @param {View} view */
async function tellTheServer({ step }) {
  if (isTelling) return;
  isTelling = true;
  // If it is lost, the view still says so at the next drawing.
  await request({ type: "show_podium", step });
  isTelling = false;
}

/** @type {(view: View) => number} The page that a screen rests on when nobody is at it. */
function restingPage(view) {
  const pages = pagesOf(view);
  const podium = pages.indexOf("podium");
  if (podium < 0) return view.autoplay ? pages.length - 1 : 0;
  // A TV waits for the laptop, as phones do.
  return view.match?.podium_pending && !view.you.host ? podium - 1 : podium;
}

/** @param {View} view */
function turnByItself(view) {
  const isUnattended = !view.you.host || view.promoted || view.autoplay;
  const choices = table.draft; // a new step has its own
  const at = pageNumber(view);
  const isDue = view.winner ? at < restingPage(view) : at > 0;
  // Each page is turned once, so that a host who turns back is left there.
  if (!isUnattended || !isDue || at < (choices.pageDue ?? 0)) return;
  choices.pageDue = at + 1;
  clock.setTimeout(
    () => table.draft === choices && (choices.page ?? 0) === at && turnTo(view.winner ? at + 1 : 0),
    view.winner ? PAGE_MS : LOBBY_PODIUM_MS,
  );
}
