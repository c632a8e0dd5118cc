// What a phone can do without until it has seen its word. A shared phone fetches it at once.

import { framesOf } from "../shared/frames.js";
import { isStopped, player, table } from "../shared/table.js";
import { watchersLine } from "../shared/text/round-sentences.js";
import { listOf, t } from "../shared/text/text.js";
import { h } from "../shared/ui/dom.js";
import { stayAwake } from "../shared/ui/stay-awake.js";
import { hint } from "./blocks.js";
import { withBreaks } from "./breaks/breaks.js";
import { secondLook } from "./card/second-look.js";
import { lesson } from "./lesson/load-lesson.js";
import { hunchOffer, hunchScreen } from "./moves/hunch.js";
import { SCENES } from "./scenes/index.js";
import { intermissionScreen } from "./breaks/intermission.js";
import "./talk/announcements.js";
import { callButton } from "./talk/calls.js";
import { remarks } from "./talk/load-remarks.js";
import { awaitedHere, isGameOn, takesPart } from "./view.js";

/** @import {Markup} from "../shared/types.js" */
/** @import {View} from "../shared/wire.js" */
/** @import {Scene, Screen} from "./types.js" */

/** @type {Scene} */
export function scene(view) {
  remarks(view); // Asked for early, so that they are there when the discussion starts.
  const hunch = hunchScreen(view);
  if (hunch) return hunch;
  const screen = SCENES[view.awaits](view);
  const footer = screen.footer || (!!view.awaited?.length && callButton(view));
  return { ...screen, footer, aside: [screen.aside, hunchOffer(view)] };
}

export const frames = framesOf;
export const breaks = withBreaks;
export const intermission = intermissionScreen;
export const offerSecondLook = secondLook;

/** @type {(view: View, screen: Screen) => Markup} Says why nobody on this phone is playing. */
export function notPlayingNote(view, screen) {
  const { seats } = view.you;
  const hasAHunch = seats.some((seat) => seat.can?.includes("hunch"));
  if (!seats.length || takesPart(view) || awaitedHere(view).length || hasAHunch) return null;
  const [{ watches_as }] = seats;
  if (seats.length === 1 && watches_as) return h("p.note.say", null, t(`watches.${watches_as}`));
  if (seats.every((seat) => seat.watches_as)) return friendsWhoWait(view);
  const sentence = whyNotPlaying(view, screen);
  // Having left once, they cannot tell whether they have a seat again.
  const isBack = sentence === "you_are_out" && seats.some(({ rejoined }) => rejoined);
  const note = sentence && h("p.note.say", null, t(sentence), isBack && ` ${t("next_game")}`);
  return [note, sentence === "next_game" && lesson()?.whileWaiting(view)];
}

/** @type {(view: View, screen: Screen) => string|null} */
function whyNotPlaying({ you, guessers, twists }, { isVerdictOpen }) {
  const out = you.seats.filter(({ id }) => player(id).status === "out");
  if (!out.length) return you.seats.some(({ id }) => !player(id).sitting_out) ? "next_game" : null;
  if (out.some(({ id }) => guessers?.includes(id))) return "guess_to_come";
  if (isVerdictOpen) return null;
  const isAGhost = twists?.includes("ghosts") && out.some(({ rejoined }) => !rejoined);
  return isAGhost ? "you_are_a_ghost" : "you_are_out";
}

/** @param {View} view */
export function friendsWhoWait(view) {
  const here = view.you.seats.map(({ id }) => player(id));
  const names = here
    .filter((each) => each.status === "waiting" && !each.sitting_out && !each.watches)
    .map(({ name }) => name);
  return [
    names.length > 0 && hint(t("friend_waits", { names: listOf(names) })),
    hint(watchersLine(here)),
  ];
}

document.addEventListener("drawn", () => {
  const { view } = table;
  stayAwake(!!view?.you.seats.length && isGameOn(view) && !isStopped());
});
