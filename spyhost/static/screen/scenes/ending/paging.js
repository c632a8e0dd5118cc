// Which page of an ending is on show. Pages turn by themselves, one thing at a time. The first
// three follow the frames that phones play too. The server is told when the podium is up, because
// phones hide a match's result until then.

import { clock } from "../../../shared/clock.js";
import { request } from "../../../shared/net/link.js";
import { UNMASKING_MS, WORDS_MS } from "../../../shared/pacing.js";
import { skipAnimation, table } from "../../../shared/table.js";
import { redraw } from "../../../shared/ui/dom.js";
import { party } from "../../connection.js";

/** @import {Award, Place, ShownBallots, View} from "../../../shared/wire.js" */
/** @typedef {"words"|"unmasked"|"scores"|"rounds"|"votes"|"clues"} Section A page of the result. */

/** @type {Section[]} */
const FRONT_PAGES = ["words", "unmasked", "scores"];
/** @type {Record<string, number>} By the first word of a page's name. */
const SHOWN_MS = {
  words: WORDS_MS,
  unmasked: UNMASKING_MS,
  scores: 4500,
  award: 4000,
  place: 2200,
  podium: 20_000, // Only in a lobby, whose QR code must come back.
};

/** @type {View|null} */
let last = null;
let isReleasing = false;

/** @type {(view: View) => ShownBallots[]} A show of hands has none. */
export const pollsWithNames = ({ polls = [] }) =>
  polls.filter(({ ballots, hunches }) => Object.keys({ ...ballots, ...hunches }).length);

/** @type {(view: View) => Section[]} Those after the front pages are shown only when asked for. */
export function sectionsOf(view) {
  const sections = [...FRONT_PAGES];
  if (view.history?.length) sections.push("rounds");
  if (pollsWithNames(view).length) sections.push("votes");
  return view.board ? [...sections, "clues"] : sections;
}

/** @type {(view: View) => Place[][]} Those on each step of the podium, the winners first. */
export const stepsOf = ({ match }) =>
  [1, 2, 3]
    .map((place) => match?.podium?.filter((each) => each.place === place) ?? [])
    .filter((sharing) => sharing.length);

/** @param {Award} award */
export const pageOfAward = ({ kind }) => `award ${kind}`;

/** @type {(view: View) => string[]} The awards, then the places from the lowest. */
export function galaPages(view) {
  if (!view.match?.podium) return [];
  const lower = stepsOf(view).slice(1).reverse();
  const places = lower.map(([{ place }]) => `place ${place}`);
  return [...(view.match.awards ?? []).map(pageOfAward), ...places, "podium"];
}

/** @type {(view: View) => string[]} */
const pagesOf = (view) => [...(view.winner ? FRONT_PAGES : ["lobby"]), ...galaPages(view)];

/** @param {View} view A page can go, with the player whose award it showed. */
export function pageOf(view) {
  const pages = pagesOf(view);
  const { page = pages[0] } = table.draft;
  const exists = [...pages, ...(view.winner ? sectionsOf(view) : [])].includes(page);
  return exists ? page : pages[pages.length - 1];
}

/** @type {(view: View) => string|undefined} */
export function pageAfter(view) {
  const pages = pagesOf(view);
  const page = pages.includes(pageOf(view)) ? pageOf(view) : "scores";
  if (page === "scores" && view.match?.podium && table.draft.hasSeenPodium) return "podium";
  return pages[pages.indexOf(page) + 1];
}

/** @param {View} view */
export const isAtTheGala = (view) => galaPages(view).includes(pageOf(view));

/** @param {string} page With `stays`, it is not turned by itself. */
export function turnTo(page, { stays = false } = {}) {
  Object.assign(table.draft, { page, stays, pageDue: undefined, turnedBack: 0 });
  if (table.frame.beat === undefined) redraw();
  else skipAnimation();
}

/** Before each drawing. */
export function updatePaging() {
  const { view, draft, frame } = table;
  if (view?.intermission) return;
  const before = last?.table === view?.table ? last : null;
  last = view;
  if (view?.awaits !== "deal") return;
  draft.page ??= firstPage(view, before);
  const followsFrames = frame.beat !== undefined && !isAtTheGala(view);
  if (followsFrames) draft.page = FRONT_PAGES.slice(0, -1)[frame.beat ?? 0] ?? settledPage(view);
  // The view that is held back during a guess has the same step, but no podium.
  const isSameEnding = before?.step === view.step && before.awaits === "deal";
  const jump = isSameEnding && pageForTheNews(view, before);
  if (jump) Object.assign(draft, { page: jump, stays: false });
  draft.hasSeenPodium ||= pageOf(view) === "podium";
  if (jump || !followsFrames) turnInTime(view);
  if (view.match?.podium_pending && view.you.host && mayReleasePodium(view)) releasePodium(view);
}

/** @type {(view: View, before: View|null) => string} A page that loads late shows what is settled. */
function firstPage(view, before) {
  if (!view.winner) return view.match?.podium_pending ? galaPages(view)[0] : "lobby";
  return before || table.frame.beat !== undefined ? "words" : settledPage(view);
}

/** @param {View} view A podium that nobody holds back is on the phones, so it gets no build-up. */
const settledPage = ({ match }) => (match?.podium && !match.podium_pending ? "podium" : "scores");

/** @type {(view: View, before: View) => string|false} The match was ended early, or its podium shown elsewhere. */
function pageForTheNews(view, before) {
  if (!view.match?.podium) return false;
  if (!before.match?.podium) return view.match.podium_pending ? galaPages(view)[0] : "podium";
  const isReleased = !!before.match.podium_pending && !view.match.podium_pending;
  return isReleased && !table.draft.hasSeenPodium && "podium";
}

/** @param {View} view Behind All tables nobody sees the gala, unless a TV shows it. */
function mayReleasePodium(view) {
  const isOnTv = party.tables.some(({ code, on_tv }) => on_tv && code === view.table);
  return table.draft.hasSeenPodium || (party.showingAll && !isOnTv);
}

/** @param {View} view */
async function releasePodium({ step }) {
  if (isReleasing) return;
  isReleasing = true;
  // If the request is lost, `podium_pending` stays set, and the next drawing sends it again.
  await request({ type: "show_podium", step });
  isReleasing = false;
}

/** @type {(view: View) => string|false|undefined} */
function automaticPageAfter(view) {
  const page = pageOf(view);
  if (table.draft.stays || page === "lobby") return false;
  const isUnattended = !view.you.host || !!view.promoted || !!view.autoplay;
  if (page === "podium") return !view.winner && isUnattended && "lobby";
  // A TV waits for the laptop, as phones do.
  const waits = view.match?.podium_pending && !view.you.host;
  return !(waits && pageAfter(view) === "podium") && pageAfter(view);
}

/** @param {View} view */
function turnInTime(view) {
  const { draft } = table; // It is replaced at each step, which cancels the turn below.
  const page = pageOf(view);
  if (!automaticPageAfter(view) || draft.pageDue?.page === page) return;
  const due = (draft.pageDue = { page });
  function turn() {
    const now = table.view;
    if (!now || table.draft.pageDue !== due) return;
    draft.pageDue = undefined; // After an intermission, the page has its time again.
    const next = !now.intermission && pageOf(now) === page && automaticPageAfter(now);
    if (next) turnTo(next);
  }
  clock.setTimeout(turn, SHOWN_MS[page.split(" ")[0]]);
}
