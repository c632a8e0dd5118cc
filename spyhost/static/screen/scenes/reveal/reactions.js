// How those who are out take a verdict.

import { badge } from "../../../shared/art/characters.js";
import { GLASS, GOLD, INK, TONGUE, WHITE } from "../../../shared/art/colours.js";
import { disc, flat, line, outlined } from "../../../shared/art/paths.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {View} from "../../../shared/wire.js" */

const MOST_LARGE = 3;
const FACE = outlined(GOLD, disc(12, 12, 10.5));
const HAND = "M7 22q-4-3-4-8l1-5q2-1 2.5 3l5-8q2-1 2 1 2-1 2 1.5 2 0 1.5 2.5L12 19q-2 4-5 3z";

const DRAWINGS = {
  laugh: [
    FACE,
    line("M6 10l3.5-1.5L7 6.5M18 10l-3.5-1.5L17 6.5", 1.2),
    outlined(INK, "M6 13h12q-1 6.5-6 6.5T6 13z"),
    flat(TONGUE, "M9 18q3-3 6 0-3 2-6 0z"),
    outlined(GLASS, "M4 10c-5 2-2 7 0 0zM20 10c5 2 2 7 0 0z"),
  ],
  shock: [
    FACE,
    outlined(WHITE, disc(8, 9, 2.8) + disc(16, 9, 2.8)),
    flat(INK, disc(8, 9, 1) + disc(16, 9, 1) + disc(12, 17, 2.8, 3.6)),
  ],
  clap: [
    outlined("#e8a21e", HAND),
    h("path", { fill: GOLD, d: HAND, transform: "translate(7 -1) rotate(10)" }),
    line("M3 5L1.5 3.5M6.5 3L6 1M21 18l2 1", 1.2, WHITE),
  ],
  think: [
    FACE,
    flat(INK, disc(9, 9.5, 1.3) + disc(16.5, 9.5, 1.3)),
    line("M6 6q2.5-2.5 5-.5M14 7h5M9 14l6 1", 1.2),
    outlined("#e8a21e", "M5 22q-2-4 1-7l1.5 3 7-1q1 1.5-3 2.5 0 5-6.5 2.5z"),
  ],
};

/** @param {View} view In seat order, so that one player's change of mind moves nobody else. */
export function reactions({ players, reactions: chosen = {} }) {
  const strokes = { stroke: INK, "stroke-linecap": "round", "stroke-linejoin": "round" };
  /** @type {Markup[]} */
  const items = players.flatMap((each) => {
    const reaction = chosen[each.id];
    if (!reaction) return [];
    const label = `${each.name}: ${t(`reacts.${reaction}`)}`;
    const props = { key: reaction, viewBox: "0 0 24 24", role: "img", "aria-label": label };
    const drawing = h("svg.reaction-drawing", { ...props, ...strokes }, DRAWINGS[reaction]);
    return h("li", { key: each.id }, badge(each), drawing);
  });
  return (
    items.length > 0 && h("ul.out-reactions", { "data-many": items.length > MOST_LARGE }, items)
  );
}
