// The spies of `characters.js` at poster size, each in any mood. Shading is drawn rather than
// clipped, because a clip needs an id and one spy can be on the page twice.

import { CHARACTERS, COMPUTER_MARK } from "./characters.js";
import { COSTUMES } from "./costumes.js";
import { h } from "../ui/dom.js";
import { INK, PAPER, WHITE, GOLD, GLASS, BEAK, TONGUE, SHADE } from "./colours.js";
import { cheeks, disc, flat, line, outlined, discPair, sparkle } from "./paths.js";

/** @import {Markup, Tag} from "../types.js" */
/** @typedef {"idle"|"arriving"|"speaking"|"accused"|"cleared"|"unmasked"|"winning"} Mood */

/** @type {(y: number, r: number, ...columns: number[]) => Markup} */
const pupils = (y, r, ...columns) => [
  flat(INK, columns.map((x) => disc(x, y, r)).join("")),
  flat(WHITE, columns.map((x) => disc(x - r / 3, y - r / 3, r / 3)).join("")),
];

const OPEN_EYES = outlined(WHITE, discPair(15, 21.2, 3.1, 3.3));

/** @type {Record<Mood, Markup[]>} */
const EXPRESSIONS = {
  idle: [
    outlined(WHITE, "M11.5 19.6h7c.5 6-7.5 6-7 0zM21.5 19.6h7c.5 6-7.5 6-7 0z"),
    pupils(21.4, 1.6, 16.4, 26.4),
    line("M11.2 19.6h7.5M21.3 19.6h7.5M12.4 17.4l5.4.4M22.4 17.2q2.6-1.8 5.2-.4", 1),
    line("M17 29.2q3.8 1.4 6.6-1M23.2 27.6l1 1"),
  ],
  arriving: [
    outlined(WHITE, disc(15, 21.2, 3.1, 3.3)),
    pupils(21.3, 1.8, 15.4),
    line("M28 19.8l-5.4 2q3-.6 5.6 1M12.2 16.8q2.6-1.8 5.4-.4M22.6 18l4.8-.8", 1.1),
    outlined(WHITE, "M15.6 28.2q5 .8 9.4-1-.6 4.4-4.6 4.4-3.4 0-4.8-3.4z"),
    flat(GOLD, sparkle(41, 18, 3.5)),
  ],
  speaking: [
    OPEN_EYES,
    pupils(21.2, 1.7, 15.4, 24.6),
    line("M22.4 16.6q2.6-1.6 5.2 0M17.6 16.6q-2.6-1.6-5.2 0", 1),
    outlined(INK, "M16.4 28q3.6-.8 7.2 0c.6 6-7.8 6-7.2 0z"),
    flat(TONGUE, "M17.8 31.2q2.2-2 4.4 0-2.2 2-4.4 0z"),
    line("M-.6 29.6l-3-1.2M-.4 32.8l-3.4.6M1.2 35.6l-2.4 2.2", 1.2, TONGUE),
  ],
  accused: [
    outlined(WHITE, discPair(15, 21.2, 3.8, 4)),
    flat(INK, discPair(15.4, 21.2, 1)),
    line("M22 14.8q2.6 1.6 6.2 1.6M18 14.8q-2.6 1.6-6.2 1.6", 1),
    outlined(WHITE, "M16 28.4q4-1.2 8 0 1.8 1.6.4 3.2-4.4-1-8.8 0-1.4-1.6.4-3.2z"),
    line("M18 28.2v2.8M20 28v2.8M22 28.2v2.8", 0.4),
    outlined(GLASS, "M31.4 13.6c5 6.4-4.4 7.6 0 0zM40.4 14c7 3 0 7.4 0 0zM-.4 15c-7 3 0 7.4 0 0z"),
  ],
  cleared: [
    OPEN_EYES,
    pupils(20.7, 2.2, 15.3, 24.7),
    line("M22 15.6q2 1.8 6 2M18 15.6q-2 1.8-6 2", 1),
    line("M17.4 30.2q2.6-2.6 5.2 0", 0.9),
    outlined(GLASS, "M12.4 24c3.8 5.6-4 5.6 0 0z"),
    line(disc(20, -1.7, 8.5, 1.9), 2.3),
    line(disc(20, -1.7, 8.5, 1.9), 1.3, GOLD),
  ],
  unmasked: [
    outlined(WHITE, "M15 29q6 .8 11-1.8 0 5.2-5.2 5.2-4 0-5.8-3.4z"),
    line("M18 29.4v2.4M20.6 29.2v3M23.2 28.6v3", 0.4),
    // The mask hangs by one side, so the face shows through the hole that has slipped.
    h("path", {
      fill: INK,
      "fill-rule": "evenodd",
      stroke: PAPER,
      "stroke-width": 0.3,
      d:
        "M7.6 27.4q4-5.6 12-5.4 2.4-6 12.4-5.6l4.6-3.4-.4 3.4 3.6 1.4-6.8 1q-1 7-8 6.8l-3.6-.2q-2.6 4-8 4.6-4 .2-5.8-2.6z" +
        "M11.4 27.2q2.6-3 6-2.2-1.6 3.8-6 2.2z",
    }),
    outlined(WHITE, "M11.4 18l7 1.8c-.4 4.8-8 4.2-7-1.8zM22.2 21.2l7.6-2.8c1 6-6.6 7.4-7.6 2.8z"),
    flat(INK, disc(14, 20.1, 1.4) + disc(25, 21.5, 1.5)),
    line("M11.4 15.8l6.6 2.2M22.4 16.4q2-2.4 5.2-1.8", 1.1),
  ],
  winning: [
    line("M22.2 22q2.8-4.4 5.6 0M17.8 22q-2.8-4.4-5.6 0", 1.3),
    cheeks(12.2, 25.2, 2, 1.2),
    outlined(INK, "M14.8 27.2q5.2 1 10.4 0c-.4 7.4-10 7.4-10.4 0z"),
    flat(WHITE, "M15.6 27.8q4.4.8 8.8 0l-.4 1.3h-8z"),
    flat(TONGUE, "M17.4 31.4q2.6-2 5.2 0-2.6 1.9-5.2 0z"),
    flat(GOLD, sparkle(-0.5, 1, 4.2) + sparkle(41, -1, 3.6) + sparkle(-1.5, 34, 3.2)),
    flat(TONGUE, sparkle(5.5, -2.5, 2.2) + sparkle(42, 20, 2.7) + sparkle(-2.5, 10, 2.2)),
  ],
};

/** @type {(colour: string) => Markup} */
const trenchCoat = (colour) => [
  outlined(colour, "M20 31l9 3q8 1.6 8.6 10h-17.6-17.6q.6-8.4 8.6-10l9-3z"),
  flat(SHADE, "M20 31l9 3 2 1-6 9h-5-5l-6-9 2-1 9-3z"),
  outlined(PAPER, "M14 32h12l-6 12z"),
  outlined(INK, "M18.6 35h2.8l-.6 2 1 4-1.8 2.6-1.8-2.6 1-4z"),
  outlined(
    colour,
    "M24 34l9.4-5.6-2 7.6-3.6 1.2 1.2 2.2-9 4.6zM16 34l-9.4-5.6 2 7.6 3.6 1.2-1.2 2.2 9 4.6z",
  ),
  line(
    "M32.4 40l.4 4M7.6 40l-.4 4M27.1 42.4a.3 .3 0 0 0 .6 0 .3 .3 0 0 0-.6 0M12.3 42.4a.3 .3 0 0 0 .6 0 .3 .3 0 0 0-.6 0",
    0.6,
  ),
];

/** @type {Record<string, Markup>} Kept, so that a redraw skips every portrait that is unchanged. */
const portraits = {};

/** @type {(player: {badge: number, stand_in?: boolean}, mood: Mood) => Markup} */
export const character = ({ badge, stand_in = false }, mood) =>
  (portraits[badge + mood + stand_in] ??= Object.freeze(draw(badge, mood, stand_in)));

/** @type {(badge: number, mood: Mood, isComputer: boolean) => Tag} */
function draw(badge, mood, isComputer) {
  const [colour, gearColour, head, gear, beak] = CHARACTERS[badge % CHARACTERS.length];
  const { face, trim, prop } = COSTUMES[badge % COSTUMES.length];
  return h(
    "svg.character",
    {
      "data-mood": mood,
      "aria-hidden": true,
      viewBox: "-5 -5 50 50",
      stroke: INK,
      "stroke-width": 0.8,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    trenchCoat(gearColour),
    outlined(colour, head),
    face,
    outlined(gearColour, gear),
    outlined(BEAK, beak),
    trim,
    EXPRESSIONS[mood],
    h(
      "g",
      { transform: "translate(36 35.8) rotate(10) scale(1.2)", "stroke-width": 0.6 },
      prop,
      outlined(colour, disc(0, 4.8, 2)),
    ),
    isComputer && h("g", { transform: "translate(-2 7) scale(0.9)" }, outlined(...COMPUTER_MARK)),
  );
}
