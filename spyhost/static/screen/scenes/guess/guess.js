// An impostor who has been caught guesses the civilians' word, and the guess is spelled out.

import { STAMP } from "../../../shared/pacing.js";
import { toneOf } from "../../../shared/reveal.js";
import { awaited, player, shownFor, table } from "../../../shared/table.js";
import { waitingFor } from "../../../shared/text/player-sentences.js";
import { verdictQuip } from "../../../shared/text/quips.js";
import { languageLine } from "../../../shared/text/round-sentences.js";
import { t } from "../../../shared/text/text.js";
import { h, redraw } from "../../../shared/ui/dom.js";
import { headline, subtitle } from "../../parts/blocks.js";
import { stamp } from "../reveal/stamp.js";
import { displayEms } from "../../typeface/fitting.js";
import { spelledSoFar } from "./letters.js";
import { safe, VAULT } from "./safe.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Guessed, View} from "../../../shared/wire.js" */

// Always as many, so that they do not tell the word's length.
const UNKNOWN = h(
  "p.unknown-word",
  { "aria-hidden": true },
  [0, 1, 2].map((place) => h("i", { style: { "--place": place } }, "?")),
);

let nextLetter = 0;

/** @type {import("../../types.js").Scene} */
export const guess = {
  effect: () => "twist",
  music: () => "tension",
  draw: (view) => ({
    body: awaited().map((guesser) =>
      safe({
        guesser,
        mood: "unmasked",
        title: headline(t("last_chance")),
        word: UNKNOWN,
        under: [subtitle(t("last_chance_hint")), subtitle(languageLine(view))],
      }),
    ),
    backdrop: VAULT,
    status: waitingFor(),
  }),
};

/** @param {Guessed} result */
export const spelled = ({ guess: text }) =>
  spelledSoFar(text, table.revealed < STAMP ? shownFor() : Infinity);

/** @type {(view: View, result: Guessed, onlookers: Markup) => Markup} */
export function guessMade(view, result, onlookers) {
  const tone = toneOf(result);
  const { text, letters, nextIn } = spelled(result);
  clearTimeout(nextLetter);
  if (nextIn !== null) nextLetter = setTimeout(redraw, nextIn);
  // The whole guess holds the place, unseen, and the style sheet writes what has appeared over it.
  const word = h(
    "p.guessed.say",
    {
      dir: "auto",
      "data-so-far": nextIn !== null && text,
      style: { "--ems": displayEms(result.guess) },
    },
    h("span", null, result.guess),
  );
  return safe({
    guesser: player(result.guesser),
    mood: table.revealed < STAMP ? "speaking" : tone === "right" ? "winning" : "accused",
    title: headline(t(result.guess ? "wrong_guess" : "no_guess")),
    word: result.guess ? word : UNKNOWN,
    under: result.guess && [
      stamp(t(tone)),
      h("p.quip", null, verdictQuip(view, result) || "\u00a0"),
    ],
    turns: letters,
    onlookers,
  });
}
