// The standings as an audience: best first, each with their points on a tub of popcorn.

import { character } from "../../../shared/art/portraits.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { CROWN, onTheFloor } from "../../parts/drawings.js";
import { fittedDisplay } from "../../typeface/fitting.js";

/** @import {Standing} from "../../../shared/standings.js" */
/** @import {Markup} from "../../../shared/types.js" */

/** The most people for one row, for two and so on, where the screen is wide and where it is narrow. */
const MOST_IN_ROWS = { wide: [4, 12, Infinity], narrow: [3, 8, 15, Infinity] };
const MOST_CROWNS = 4;

/** @type {(ranked: Standing[]) => Markup} */
export function audience(ranked) {
  const style = Object.fromEntries(
    Object.entries(MOST_IN_ROWS).flatMap(([hall, limits]) => {
      const rows = 1 + limits.findIndex((most) => ranked.length <= most);
      return [
        [`--${hall}-rows`, rows],
        [`--${hall}-columns`, Math.ceil(ranked.length / rows)],
      ];
    }),
  );
  const best = ranked.filter(({ score }) => score > 0 && score === ranked[0].score);
  const leaders = best.length <= MOST_CROWNS ? best : [];
  const seats = ranked.map((each) => seat(each, leaders.includes(each)));
  return h("ol.audience", { "aria-label": t("scores"), style }, seats);
}

/** @type {(standing: Standing, isLeading: boolean) => Markup} */
function seat({ player, score }, isLeading) {
  const mood = isLeading ? "winning" : player.badge % 3 ? "idle" : "arriving";
  return h(
    "li",
    { key: player.id, "data-leading": isLeading },
    h(
      "div.cinema-seat",
      null,
      h("div", { "data-scenery": true }, onTheFloor(character(player, mood)), isLeading && CROWN),
      h("b.ranked-score", { "data-long": score > 99 }, score),
    ),
    h("p.seat-plate", null, fittedDisplay(player.name)),
  );
}
