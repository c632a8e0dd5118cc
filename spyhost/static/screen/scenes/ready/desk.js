// The briefing's desk, from above: the grain of its wood, and what lies about on it.

import { GLASS, GOLD, INK, LIGHT, PAPER, RED } from "../../../shared/art/colours.js";
import { disc, flat, line, outlined } from "../../../shared/art/paths.js";
import { h } from "../../../shared/ui/dom.js";

/** @import {Markup} from "../../../shared/types.js" */

const SHADOW = "#1a0a0266";
const GRAIN = Array.from({ length: 30 }, (_, row) => {
  const wave = 4 + ((row * 7) % 9);
  return `M${-((row * 137) % 400)} ${row * 24 + 8}q190 ${-wave} 380 0t420 ${wave / 2} 460 0 480 0`;
}).join("");
const KNOTS = [disc(560, 70, 34, 9), disc(560, 70, 16, 4), disc(820, 668, 40, 10)].join("");

/** @type {(kind: string, ...shapes: Markup[]) => Markup} */
const prop = (kind, ...shapes) =>
  h(
    `svg.${kind}`,
    { viewBox: "0 0 100 100", stroke: INK, "stroke-width": 1.8, "stroke-linejoin": "round" },
    shapes,
  );

export const DESK = Object.freeze(
  h(
    "div.desk",
    null,
    h(
      "svg.desk-grain",
      { viewBox: "0 0 1280 720", preserveAspectRatio: "none" },
      line(GRAIN + KNOTS, 2, "#2b120540"),
      line("M0 142h1280M0 286h1280M0 430h1280M0 574h1280", 4, "#2b1205aa"),
      line("M0 146h1280M0 290h1280M0 434h1280M0 578h1280", 2, "#ffd9a030"),
    ),
    prop(
      "desk-cup",
      flat(SHADOW, disc(53, 55, 43)),
      outlined(PAPER, disc(48, 48, 43)),
      flat("#d9ccae", disc(51, 52, 32)),
      outlined("#fff", "M72 41h18a7 7 0 0 1 0 14H72z"),
      outlined("#fff", disc(48, 48, 29)),
      outlined("#4a2410", disc(48, 48, 23)),
      line("M33 45a16 16 0 0 1 14-13", 3, "#c98d55"),
    ),
    prop(
      "desk-lens",
      line(`${disc(37, 40, 27)}M57 60l36 34`, 8, SHADOW),
      outlined("#2a2f3d", "M57 50l38 35-9 9-35-38z"),
      line(disc(34, 34, 27), 9),
      flat(`${GLASS}80`, disc(34, 34, 25)),
      line(disc(34, 34, 27), 5.5, GOLD),
      line("M18 32a17 17 0 0 1 14-14", 3.5, LIGHT),
    ),
    prop(
      "desk-pad",
      flat(SHADOW, "M7 28h62v50H7zM78 40h21v42H78z"),
      outlined("#39404f", "M3 22h62v50H3z"),
      outlined(RED, "M9 28h50v38H9z"),
      flat("#8f130c", "M18 38l30-3 2 19-30 3z"),
      outlined("#d9a55c", "M73 32h22v44H73z"),
      outlined("#7a1a12", disc(84, 54, 9)),
      flat(LIGHT, disc(81, 51, 2.5)),
    ),
    prop(
      "desk-pencil",
      flat(SHADOW, "M4 54l12-3h82v7H16z"),
      outlined("#f0d2a0", "M2 50l13-4v8z"),
      outlined(GOLD, "M15 46h70v8H15z"),
      outlined("#b9bfcc", "M85 46h5v8h-5z"),
      outlined("#ff8f9a", "M90 46h7v8h-7z"),
      line("M16 50h68", 0.7),
    ),
  ),
);
