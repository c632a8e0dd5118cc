// The door by which those who are out leave, once their roles are stamped. Bars then close on an
// impostor, and a civilian goes out into daylight.

import { GOLD, INK, WHITE } from "../../../shared/art/colours.js";
import { disc, flat, line } from "../../../shared/art/paths.js";
import { character } from "../../../shared/art/portraits.js";
import { STAMP } from "../../../shared/pacing.js";
import { moodOfOneOut, toneOf } from "../../../shared/reveal.js";
import { player, table } from "../../../shared/table.js";
import { h } from "../../../shared/ui/dom.js";
import { coloursOf, LEGS } from "../suspects/line-up.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player, Result} from "../../../shared/wire.js" */

const SIGN = h(
  "svg.exit-sign",
  { viewBox: "0 0 44 20", "stroke-linecap": "round", "stroke-linejoin": "round" },
  h("rect", { x: 1, y: 1, width: 42, height: 18, rx: 2, fill: "#17a34a", stroke: INK }),
  flat(WHITE, `${disc(16.5, 4.8, 1.8)}M26 8.5h7V5l6 5-6 5v-3.5h-7z`),
  line("M15 7.5l-2 4.5 3.5 1.5.5 3M13 12l-2 3H7.5M9 9.5l2-2h4l2 2.5h3", 1.7, WHITE),
);

const PADLOCK = h(
  "svg.exit-sign",
  { viewBox: "0 0 44 20", "stroke-linecap": "round" },
  h("rect", { x: 1, y: 1, width: 42, height: 18, rx: 2, fill: "#b01a12", stroke: INK }),
  line("M18.5 10V7.5a3.5 3.5 0 0 1 7 0V10", 1.8, WHITE),
  flat(GOLD, "M16 9h12v8H16z"),
  line("M22 12v2.4", 1.8),
);

/** @type {(result: Result, id?: string) => Markup} Each has their own, as their roles may differ. */
export function exit(result, id) {
  const out = table.revealed === STAMP && id ? player(id) : null;
  const tone = out && toneOf(/** @type {Result} */ ({ ...result, outs: [out.id] }));
  const props = {
    "aria-hidden": true,
    "data-exit": tone,
    "data-settles": true,
    "data-scenery": true,
  };
  const parts = [h("i.exit-leaf"), h("div.leavers", null, out && leaver(out)), h("i.exit-bars")];
  return h(
    "div.exit",
    props,
    tone === "caught" ? PADLOCK : SIGN,
    h("div.exit-doorway", null, parts),
  );
}

/** @param {Player} each */
const leaver = (each) =>
  h(
    "div.leaver",
    { key: each.id, style: coloursOf(each) },
    character(each, moodOfOneOut(each)),
    h("span.long-coat"),
    LEGS,
  );
