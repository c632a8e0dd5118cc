// What a phone says of its own players during a game, when none of them is in it.

import { h } from "../shared/ui/dom.js";
import { player } from "../shared/table.js";
import { t } from "../shared/text/text.js";
import { awaitedHere, takesPart } from "./blocks.js";

/** @import {View} from "../shared/wire.js" */

/** @param {View} view For a phone on which nobody is playing. */
export function standingNote(view) {
  const { seats } = view.you;
  const hasAHunch = seats.some((seat) => seat.can?.includes("hunch"));
  if (!seats.length || takesPart(view) || awaitedHere(view).length || hasAHunch) return null;
  const sentence = sentenceFor(view);
  // Having left once, they cannot tell whether they have a seat again.
  const isBack = sentence === "you_are_out" && seats.some(({ rejoined }) => rejoined);
  return sentence && h("p.note.say", null, t(sentence), isBack && ` ${t("next_game")}`);
}

/** @param {View} view */
function sentenceFor({ you, guessers, phase, twists }) {
  const out = you.seats.filter(({ id }) => player(id).status === "out");
  if (!out.length) return "next_game";
  if (out.some(({ id }) => guessers?.includes(id))) return "guess_to_come";
  // Until a verdict has been played out, one who is out may yet take revenge, or win.
  if (phase === "reveal" || phase === "choice" || phase === "guess") return null;
  const isAGhost = twists?.includes("ghosts") && out.some(({ rejoined }) => !rejoined);
  return isAGhost ? "you_are_a_ghost" : "you_are_out";
}
