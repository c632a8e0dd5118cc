// The safe that a guess may open, in close-up, with the guesser in front of it.

import { GOLD, INK, RED } from "../../../shared/art/colours.js";
import { disc, flat, line, outlined } from "../../../shared/art/paths.js";
import { character } from "../../../shared/art/portraits.js";
import { h } from "../../../shared/ui/dom.js";
import { fittedDisplay } from "../../typeface/fitting.js";

/** @import {Mood} from "../../../shared/art/portraits.js" */
/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player} from "../../../shared/wire.js" */

/** @type {(count: number, from: number, to: number) => string} Lines that point away from the centre. */
const spokes = (count, from, to) =>
  Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    const at = (/** @type {number} */ r) =>
      `${(r * Math.sin(angle)).toFixed(1)} ${(-r * Math.cos(angle)).toFixed(1)}`;
    return `M${at(from)}L${at(to)}`;
  }).join("");

/** @type {(kind: string, ...shapes: Markup[]) => Markup} */
const round = (kind, ...shapes) =>
  h(
    `svg.${kind}`,
    { viewBox: "-50 -50 100 100", stroke: INK, "stroke-width": 2, "stroke-linecap": "round" },
    shapes,
  );

const DIAL = round(
  "safe-dial",
  outlined("#dfe3f0", disc(0, 0, 48)),
  outlined("#241a45", disc(0, 0, 42)),
  line(spokes(40, 35, 39), 1, "#fff"),
  line(spokes(8, 29, 39), 2.2, GOLD),
  outlined("#aab1cb", disc(0, 0, 23)),
  line(spokes(20, 19, 23), 1.2),
  outlined("#eef0f8", disc(0, 0, 16)),
  flat(RED, "M0-15l5 13H-5z"),
);

const WHEEL = round(
  "safe-wheel",
  line(disc(0, 0, 31), 11),
  line(disc(0, 0, 31), 7, "#c9a13a"),
  line(spokes(5, 0, 43), 11),
  line(spokes(5, 0, 43), 7, GOLD),
  outlined("#ffe59a", disc(0, 0, 13)),
  outlined("#c9a13a", disc(0, 0, 5)),
);

export const VAULT = h("div.vault-backdrop");

/**
 * @param {object} parts
 * @param {Player} parts.guesser
 * @param {Mood} parts.mood
 * @param {Markup} parts.title
 * @param {Markup} parts.word What the safe's window shows.
 * @param {Markup} parts.under
 * @param {Markup} [parts.onlookers]
 * @param {number} [parts.turns] How often the dial has been turned. Without it, it turns by itself.
 */
export function safe({ guesser, mood, title, word, under, onlookers, turns }) {
  const dial = { style: { "--turns": turns ?? 0 }, "data-searching": turns === undefined };
  return h(
    "section.safe-scene",
    null,
    h(
      "div.safe-guesser",
      null,
      character(guesser, mood),
      h("p.say", null, fittedDisplay(guesser.name)),
      onlookers,
    ),
    h(
      "div.safe-door",
      null,
      title,
      h("div.safe-window", null, word),
      h(
        "div.safe-controls",
        null,
        h("div", { "aria-hidden": true, ...dial }, DIAL),
        h("div.safe-notes", null, under),
        h("div", { "aria-hidden": true }, WHEEL),
      ),
    ),
  );
}
