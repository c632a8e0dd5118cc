// The drawings on the class's board.

import { drawing } from "../../../controls/drawings.js";
import { GOLD, INK, PAPER, RED, WHITE } from "../../../shared/art/colours.js";
import { disc, flat, line, outlined } from "../../../shared/art/paths.js";
import { h } from "../../../shared/ui/dom.js";

/** The school's shield: a mortarboard over dark glasses. */
export const SCHOOL_CREST = drawing(
  outlined(GOLD, "M4 2h32v19q0 12-16 18Q4 33 4 21z"),
  outlined(RED, "M7 5h26v16q0 9-13 14.5Q7 30 7 21z"),
  outlined(PAPER, disc(20, 22, 8.5)),
  flat(INK, "M20 6l14 5-7 2.5V17H13v-3.5L6 11zM11 19.5h18l-1 5h-6l-2-3-2 3h-6z"),
  line("M20 11l10 1v5", 1, GOLD),
);

/** @param {number} x */
const eye = (x) => [
  flat(WHITE, `M${x - 26} 32q26-34 52 0q-26 26-52 0z`),
  flat(GOLD, disc(x, 30, 12)),
  flat(INK, disc(x, 30, 7)),
  flat(WHITE, disc(x + 3, 26.5, 2.4)),
];

/** Two eyes in a mask. */
export const EYES = h(
  "svg",
  { viewBox: "0 0 160 60", "aria-hidden": true },
  flat(INK, "M0 6q40-12 80 6q40-18 80-6q-2 52-42 52q-24 0-38-14q-14 14-38 14Q2 58 0 6z"),
  eye(44),
  eye(116),
);
