// The end of a match: one award at a time, and then the places, on a golden stage.

import { GOLD, INK } from "../../../../shared/art/colours.js";
import { disc, flat, line, outlined, sparkle } from "../../../../shared/art/paths.js";
import { h } from "../../../../shared/ui/dom.js";
import { pageOf, pageOfAward } from "../paging.js";
import { awardPage } from "./awards.js";
import { podiumPage } from "./podium.js";

/** @import {View} from "../../../../shared/wire.js" */
/** @import {Content} from "../../../types.js" */

/** @type {(view: View) => Content} */
export function gala(view) {
  const award = view.match?.awards?.find((each) => pageOfAward(each) === pageOf(view));
  return { backdrop: STAGE, body: award ? awardPage(award) : podiumPage(view) };
}

/** @type {(count: number, shape: (n: number) => string) => string} */
const repeated = (count, shape) => Array.from({ length: count }, (_, n) => shape(n)).join("");

/** @type {(radius: number, turn: number) => [number, number]} On an arch, from 0 to 1. */
const onArch = (radius, turn) => [
  80 - radius * Math.cos(turn * Math.PI),
  70 - radius * Math.sin(turn * Math.PI),
];

/** @type {(radius: number, colour: string) => import("../../../../shared/types.js").Markup} */
const arch = (radius, colour) => [
  outlined(colour, disc(80, 70, radius)),
  outlined(
    "#fff6d0",
    repeated(25, (n) => disc(...onArch(radius - 2.2, n / 24), 0.85)),
  ),
];

const FAN = repeated(
  9,
  (n) => `M80 70L${onArch(45, (2 * n + 0.5) / 18)} ${onArch(45, (2 * n + 1.5) / 18)}z`,
);

/** Confetti that stays in the air, so that the settled scene has some too. */
const FLAKES = ["#e5382c", "#fff", "#2fa8d8", "#5fd868", "#ff7ac8"].map((colour, kind) =>
  flat(
    colour,
    repeated(14, (n) => {
      const [x, y] = [(n * 47 + kind * 31) % 160, (n * n * 7 + kind * 23) % 68];
      return `M${x} ${y}l1.3 ${(n % 3) - 1} ${(n % 2) - 0.5} 1.5-1.3 ${1 - (n % 3)}z`;
    }),
  ),
);

const STAGE = h(
  "div.gala",
  null,
  h(
    "svg",
    {
      viewBox: "0 0 160 90",
      preserveAspectRatio: "xMidYMax slice",
      stroke: INK,
      "stroke-width": 0.35,
    },
    arch(96, "#5a3206"),
    arch(80, "#8a5108"),
    arch(64, "#c07d10"),
    arch(50, "#eeaa1e"),
    outlined("#ffd65c", disc(80, 70, 45)),
    flat("#ffeaa0", FAN),
    FLAKES,
    outlined("#2b1606", "M-1 70h162v21H-1z"),
    flat("#4a2809", disc(80, 74, 62, 3.6)),
    outlined("#a3141f", "M62 70h36l22 21H40z"),
    line("M64 70L44 91M96 70l20 21", 0.5, GOLD),
    flat(
      "#fff6d0",
      sparkle(12, 30, 3) + sparkle(148, 24, 3.4) + sparkle(24, 52, 2) + sparkle(139, 49, 2.2),
    ),
  ),
  [0, 1, 2, 3].map((n) => h("i.beam", { style: { "--n": n } })),
);
