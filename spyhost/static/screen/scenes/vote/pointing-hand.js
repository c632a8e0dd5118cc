// A hand that points upwards, in the colours of a player's character.

import { CHARACTERS } from "../../../shared/art/characters.js";
import { INK, PAPER } from "../../../shared/art/colours.js";
import { line, outlined } from "../../../shared/art/paths.js";
import { h } from "../../../shared/ui/dom.js";

/** @param {{badge: number}} player */
export function pointingHand({ badge }) {
  const [skin, coat] = CHARACTERS[badge % CHARACTERS.length];
  const strokes = { stroke: INK, "stroke-width": 1.1, "stroke-linejoin": "round" };
  return h(
    "svg.pointing-hand",
    { viewBox: "0 0 24 44", "aria-hidden": true, ...strokes },
    outlined(
      skin,
      "M7 17V4q2.3-5 4.6 0v9q2-2.5 3.8.5 2.2-2 3.4 1 3.2-1.5 3.2 2.5v5q0 5-4 7H8q-5-4-6.5-10 1.5-4 5.5 1z",
    ),
    line("M11.6 13v5M15.4 13.5V18M18.8 14.5v4", 0.9),
    outlined(PAPER, "M6.5 28h13v4h-13z"),
    outlined(coat, "M5 31.5h16L22.5 45h-19z"),
  );
}
