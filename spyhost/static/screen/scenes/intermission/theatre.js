// The intermission's scenery and props.

import { GOLD, INK, PAPER, RED, SHADE, WHITE } from "../../../shared/art/colours.js";
import { disc, flat, line, outlined } from "../../../shared/art/paths.js";
import { h } from "../../../shared/ui/dom.js";

/** @import {Markup} from "../../../shared/types.js" */

const PEN = { stroke: INK, "stroke-linejoin": "round", "stroke-linecap": "round" };
const STRETCHED = { ...PEN, viewBox: "0 0 160 90", preserveAspectRatio: "none" };

/** @type {(count: number, shape: (n: number) => string) => string} */
const repeated = (count, shape) => Array.from({ length: count }, (_, n) => shape(n)).join("");

const wall = [
  flat("#16246b", "M0 0h160v90H0z"),
  flat(
    "#1d2f85",
    repeated(16, (n) => `M${n * 10 + 2} 11h6v30h-6z`),
  ),
  outlined("#0b1238", "M-1-1h162v11.5H-1z"),
  line("M0 10.5h160", 0.6, GOLD),
];

/** Rows of empty seats, which are lighter towards the front. */
const stalls = ["#241a52", "#2f1a52", "#3b1a4e", "#471945", "#52183c"].map((colour, row) => {
  const [width, top] = [7 + row * 1.4, 31 + row * 9.5];
  /** @param {number} n */
  const seat = (n) =>
    `M${(n - (row % 2) / 2) * width} ${top + 14}v-11q0-3 3-3h${width - 6.6}q3 0 3 3v11z`;
  return outlined(colour, repeated(24, seat));
});

const aisle = [
  outlined("#0b0e22", "M-1 79.6h162V91H-1z"),
  flat(
    "#ffe9a8",
    repeated(27, (n) => disc(n * 6 + 2, 79.6, 0.35, 0.4)),
  ),
];

const projectorBeam = flat("#bcd4ff1c", "M52 11h12l62 68H-10z");

export const CINEMA = h(
  "svg.theatre",
  { ...STRETCHED, "stroke-width": 0.3 },
  wall,
  stalls,
  projectorBeam,
  aisle,
);

/** @param {...Markup} shapes */
const prop = (...shapes) =>
  h("svg.snack", { ...PEN, viewBox: "0 0 30 40", "aria-hidden": true }, shapes);

const KERNELS = [
  [11, 7],
  [19, 6.5],
  [6.5, 12],
  [23.5, 12],
  [15, 11.5],
];

export const POPCORN = prop(
  KERNELS.map(([x, y]) => outlined("#fff3c4", disc(x, y, 4.6))),
  outlined(WHITE, "M3 15h24l-3 24H6z"),
  outlined(RED, "M7.5 15h5l.6 24H9.4zM22.5 15h-5l-.6 24h3.7z"),
  outlined(GOLD, disc(15, 27, 4.6)),
);

export const DRINK = prop(
  line("M16 13l2-10 7-1", 3.4),
  line("M16 13l2-10 7-1", 1.6, PAPER),
  outlined("#2fa8d8", "M5 15h20l-2.6 24H7.6z"),
  outlined(WHITE, "M5.8 23q5-3 9.2 0t9.2 0l-.7 7q-4.3 3-8.5 0t-8.5 0z"),
  flat(SHADE, "M20 15h5l-2.6 24H19z"),
  outlined(PAPER, "M3.5 12h23v3.5h-23z"),
);
