// The drawings on the basic settings.

import { GLASS, GOLD, GREEN, INK, NAVY, PAPER, RED, WHITE } from "../shared/art/colours.js";
import { disc, flat, line, outlined } from "../shared/art/paths.js";
import { h } from "../shared/ui/dom.js";

/** @import {Markup} from "../shared/types.js" */

const PEN = {
  stroke: INK,
  "stroke-width": 1.5,
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
};

/** @param {...Markup} shapes In a square of 40. */
export const drawing = (...shapes) =>
  h("svg.drawing", { ...PEN, viewBox: "0 0 40 40", "aria-hidden": true }, shapes);

export const MICROPHONE = drawing(
  line("M9 17a11 11 0 0 0 22 0M20 28v7", 4),
  line("M9 17a11 11 0 0 0 22 0M20 28v7", 1.6, GOLD),
  outlined("#dfe5ee", "M13 8.5a7 7 0 0 1 14 0V17a7 7 0 0 1-14 0z"),
  outlined(RED, "M13 14h14v3.5H13z"),
  line("M13 7.5h4M13 10.8h4M27 7.5h-4M27 10.8h-4", 1.2),
  outlined(GOLD, "M10 38.5q1-4.5 10-4.5t10 4.5z"),
);

const KEYS = [8, 14, 20, 26, 32].map((x) => disc(x, 28, 1.7)).join("");

export const TYPEWRITER = drawing(
  outlined(WHITE, "M11 3h18v16H11z"),
  line("M15 8h10M15 12h6", 1.3),
  outlined(INK, "M3 16h34v3H3z"),
  outlined("#2f8a8c", "M6 20h28l4.5 17h-37z"),
  flat(PAPER, `${KEYS}M11 32h18v2.5H11z`),
);

/** @type {(x: number, y: number, colour: string) => Markup} */
const bubble = (x, y, colour) => [
  outlined(colour, `M${x} ${y}h17q2 0 2 2v8q0 2-2 2h-10l-4 4v-4h-3q-2 0-2-2v-8q0-2 2-2z`),
  line(`M${x + 3.5} ${y + 6}h.1m5 0h.1m5 0h.1`, 2.4),
];

export const BUBBLES = drawing(bubble(4, 2, GLASS), bubble(19, 12, GOLD), bubble(5, 23, GREEN));

export const CARDS = drawing(
  outlined(NAVY, "M2 11l18-5 7 26-18 5z"),
  outlined(WHITE, "M18 4l20 4-5.5 28-20-4z"),
  line("M19.5 25l7.5-13 2.5 15M22 21l6 1.2", 2.4, RED),
);

export const ENDLESS = drawing(
  [7, 4].map((width, n) =>
    line("M20 20c-6-11-16-8-16 0s10 11 16 0 16-8 16 0-10 11-16 0", width, n ? GLASS : INK),
  ),
);

/** @param {string} metal */
export const trophy = (metal) =>
  drawing(
    line("M11 8H4q0 11 9 11M29 8h7q0 11-9 11", 4),
    line("M11 8H4q0 11 9 11M29 8h7q0 11-9 11", 1.6, metal),
    outlined(metal, "M10 3h20v10q0 10-8 12v4l4 3H14l4-3v-4q-8-2-8-12z"),
    line("M14.5 7v6q0 4 2 6", 1.6, WHITE),
    outlined("#7a3f1d", "M10 32h20v6H10z"),
  );

export const BUZZER = drawing(
  line("M20 3v5M7 8l3.5 4M33 8l-3.5 4", 2),
  outlined(RED, "M8 27a12 13 0 0 1 24 0z"),
  line("M13 23q1-4 5-5", 1.6, WHITE),
  outlined(NAVY, "M4 27h32v8H4z"),
);

/** @type {(share: number, colour: string) => Markup} With that share of its face coloured. */
export function stopwatch(share, colour) {
  const angle = share * 2 * Math.PI;
  const end = `${20 + 11 * Math.sin(angle)} ${23 - 11 * Math.cos(angle)}`;
  return drawing(
    outlined(GOLD, `M15.5 2h9v4H22v3h-4V6h-2.5z`),
    outlined(GOLD, disc(20, 23, 15.5)),
    outlined(WHITE, disc(20, 23, 12)),
    flat(colour, `M20 23V12A11 11 0 ${Number(share > 0.5)} 1 ${end}z`),
    line(`M20 12v11L${end}`, 1.5),
  );
}
