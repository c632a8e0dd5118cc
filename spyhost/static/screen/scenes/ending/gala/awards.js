// A match's awards: each on a page of its own, and all in a row under the podium.

import { GLASS, GOLD, INK, PAPER, SHADE, WHITE } from "../../../../shared/art/colours.js";
import { disc, flat, line, outlined, sparkle } from "../../../../shared/art/paths.js";
import { character } from "../../../../shared/art/portraits.js";
import { player } from "../../../../shared/table.js";
import { awardText } from "../../../../shared/text/variant-sentences.js";
import { h } from "../../../../shared/ui/dom.js";
import { fittedDisplay } from "../../../typeface/fitting.js";
import { banner } from "../banner.js";

/** @import {Markup} from "../../../../shared/types.js" */
/** @import {Award, AwardKind} from "../../../../shared/wire.js" */

/** @type {Record<AwardKind, Markup>} What stands on each trophy. */
const FIGURES = {
  sharpest: [
    outlined(GOLD, disc(20, 15, 13.5)),
    outlined(GLASS, disc(20, 15, 10.5)),
    outlined(WHITE, "M11.5 15q8.5-9 17 0-8.5 9-17 0z"),
    flat(INK, disc(20, 15, 3.4)),
    flat(WHITE, disc(18.8, 13.8, 1.1)),
  ],
  survivor: [
    outlined(GOLD, "M9 19q0 11 11 11t11-11z"),
    outlined(INK, "M10 20h20l-1.5 4.5h-6L20 23l-2.5 1.5h-6z"),
    outlined(GOLD, "M9.5 15l2-11.5q4.5-2.5 8.5.8 4-3.3 8.5-.8l2 11.5z"),
    outlined("#c01c14", "M10.2 11h19.6l.7 4h-21z"),
    outlined(GOLD, "M1.5 18q2-3.5 8-3.5h21q6 0 8 3.5-18.5 4-37 0z"),
  ],
  scapegoat: [
    outlined(PAPER, "M15 12Q8 12 6 4q7 0 12 6zM25 12q7 0 9-8-7 0-12 6z"),
    outlined(GOLD, "M13 14l-9 2q4 5 10 2zM27 14l9 2q-4 5-10 2z"),
    outlined(GOLD, "M12.5 15q0-5.5 7.5-5.5t7.5 5.5l-3.5 13q-4 3-8 0z"),
    flat(INK, `${disc(16.6, 17, 1.2)}${disc(23.4, 17, 1.2)}M18 24h4l-2 2.4z`),
    line(disc(20, 3.6, 7, 1.8), 2.4),
    line(disc(20, 3.6, 7, 1.8), 1.2, WHITE),
  ],
};

/** @param {AwardKind} kind */
const trophy = (kind) =>
  h(
    "svg.trophy",
    {
      viewBox: "0 0 40 56",
      "aria-hidden": true,
      stroke: INK,
      "stroke-width": 0.9,
      "stroke-linejoin": "round",
    },
    outlined(GOLD, "M17.5 27h5v9q1 5 7 6h-19q6-1 7-6z"),
    flat(SHADE, "M20.5 27h2v9q1 5 7 6h-6q-3-2-3-6z"),
    outlined(GOLD, disc(20, 34, 4.6, 1.6)),
    outlined("#4a2809", "M9 42h22v10H9zM6 52h28v3.4H6z"),
    outlined(GOLD, "M13.5 44.6h13v4.8h-13z"),
    FIGURES[kind],
    flat(WHITE, sparkle(35, 29, 3.2) + sparkle(5, 33, 2.2)),
  );

/** @type {(award: Award) => Markup} */
export function awardPage(award) {
  const { title, names, reason } = awardText(award);
  const mood = award.kind === "scapegoat" ? "cleared" : "winning";
  const [first, second] = award.players.map((id) => character(player(id), mood));
  return h(
    "div.award",
    { key: award.kind },
    banner(title, ".plaque"),
    h("div.award-winners", null, first, trophy(award.kind), second),
    h("p.plaque.award-names.say", null, fittedDisplay(names), h("span", null, reason)),
  );
}

/** @type {(awards: Award[]) => Markup} */
export function awardRow(awards) {
  const items = awards.map((award) => {
    const { title, names } = awardText(award);
    const text = h("p", null, h("b", null, title), h("bdi", null, names));
    return h("li.plaque", { key: award.kind }, trophy(award.kind), text);
  });
  return h("ul.awards", null, items);
}
