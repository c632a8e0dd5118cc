// Which page of an ending is on show. Pages turn by themselves on a screen that nobody works. The
// server is told when the podium is up, because phones hide a match's result until then.

import { clock } from "../../../shared/clock.js";
import { request } from "../../../shared/net/link.js";
import { draft, table } from "../../../shared/table.js";
import { party } from "../../connection.js";

/** @import {ShownBallots, View} from "../../../shared/wire.js" */
/** @typedef {"result"|"who_voted"|"podium"|"scores"} Page */

const PAGE_MS = 8000;
const LOBBY_PODIUM_MS = 20_000;

/** @type {View|null} */
let last = null;
let isReleasing = false;

/** @type {(view: View) => ShownBallots[]} A show of hands has none. */
export const pollsWithNames = ({ polls = [] }) =>
  polls.filter(({ ballots, hunches }) => Object.keys({ ...ballots, ...hunches }).length);

/** @type {(view: View) => Page[]} In the lobby, the first stands for the lobby itself. */
export function pagesOf(view) {
  /** @type {Page[]} */
  const pages = ["result"];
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
export function updatePaging() {
  const { view } = table;
  const before = last;
  last = view;
  if (view?.awaits !== "deal" || view.intermission) return;
  if (before && mustJumpToPodium(view, before))
    Object.assign(table.draft, { page: pagesOf(view).indexOf("podium"), turnedBack: 0 });
  turnWhenUnattended(view);
  if (view.match?.podium_pending && view.you.host && mayReleasePodium(view)) releasePodium(view);
}

/** @type {(view: View, before: View) => boolean} The match was ended early, or another screen showed its podium. */
function mustJumpToPodium(view, before) {
  const isSameScene =
    view.table === before.table && view.game === before.game && view.phase === before.phase;
  if (!isSameScene || !view.match?.podium) return false;
  const isReleased = !!before.match?.podium_pending && !view.match.podium_pending;
  const hasReleasedIt = view.you.host && mayReleasePodium(view);
  return !before.match?.podium || (isReleased && !hasReleasedIt);
}

/** @param {View} view */
const mayReleasePodium = (view) =>
  party.showingAll || !view.winner || pageNumber(view) >= pagesOf(view).indexOf("podium");

/** @param {View} view */
async function releasePodium({ step }) {
  if (isReleasing) return;
  isReleasing = true;
  // If the request is lost, `podium_pending` stays set, and the next drawing sends it again.
  await request({ type: "show_podium", step });
  isReleasing = false;
}

/** @type {(view: View) => number} */
function lastAutomaticPage(view) {
  const pages = pagesOf(view);
  const podium = pages.indexOf("podium");
  if (podium < 0) return view.autoplay ? pages.length - 1 : 0;
  // A TV waits for the laptop, as phones do.
  return view.match?.podium_pending && !view.you.host ? podium - 1 : podium;
}

/** @param {View} view */
function turnWhenUnattended(view) {
  const isUnattended = !view.you.host || view.promoted || view.autoplay;
  const { draft: stepDraft } = table; // It is replaced at each step, which cancels the turn below.
  const at = pageNumber(view);
  const isDue = view.winner ? at < lastAutomaticPage(view) : at > 0;
  // Each page is turned once, so that a host who turns back is left there.
  if (!isUnattended || !isDue || at < (stepDraft.pageDue ?? 0)) return;
  stepDraft.pageDue = at + 1;
  const [next, ms] = view.winner ? [at + 1, PAGE_MS] : [0, LOBBY_PODIUM_MS];
  const isStillThere = () => table.draft === stepDraft && (stepDraft.page ?? 0) === at;
  clock.setTimeout(() => isStillThere() && turnTo(next), ms);
}
