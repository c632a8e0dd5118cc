// The intermission's scenery and props.

import { GOLD, INK, PAPER, RED, SHADE, WHITE } from "../../../shared/art/colours.js";
import { disc, flat, line, outlined } from "../../../shared/art/paths.js";
import { h } from "../../../shared/ui/dom.js";

/** @import {Markup} from "../../../shared/types.js" */

const PEN = { stroke: INK, "stroke-linejoin": "round", "stroke-linecap": "round" };
const STRETCHED = { ...PEN, viewBox: "0 0 160 90", preserveAspectRatio: "none" };

/** @type {(count: number, shape: (n: number) => string) => string} */
const repeated = (count, shape) => Array.from({ length: count }, (_, n) => shape(n)).join("");

const folds = [
  flat("#b8141f", "M0 0h160v80H0z"),
  flat(
    "#860c19",
    repeated(17, (n) => `M${n * 10 - 2} 0q${n % 2 ? 2 : -2} 40-1 80h5q${n % 3}-40-2-80z`),
  ),
  flat(
    "#e0352f",
    repeated(16, (n) => `M${n * 10 + 4} 8q-1 36 .4 70h1.6q-1.4-34-2-70z`),
  ),
  line(`M0 77${repeated(16, () => "q5 2.4 10 0")}`, 2.6, INK),
  line(`M0 77${repeated(16, () => "q5 2.4 10 0")}`, 1.8, GOLD),
];

const swags = `M0 0v8${repeated(5, () => "q16 9 32 0")}V0z`;
const valance = [
  h("path", { d: swags, fill: "#00000055", stroke: "none", transform: "translate(0 2.6)" }),
  h("path", { d: swags, fill: GOLD, transform: "translate(0 1.1)" }),
  outlined("#4d0712", swags),
  line(
    `M0 5${repeated(5, () => "q16 8 32 0")}M0 1${repeated(5, () => "q16 8 32 0")}`,
    0.5,
    "#30040b",
  ),
];

const stage = [
  outlined("#1d0f0c", "M-1 79.6h162V91H-1z"),
  outlined(
    "#ffe9a8",
    repeated(10, (n) => `M${n * 16 + 6} 79.6a2 2.2 0 0 1 4 0z`),
  ),
];

export const CURTAIN = [
  h("svg.theatre", { ...STRETCHED, "stroke-width": 0.35 }, folds, valance, stage),
  h("div.footlights"),
];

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
