// The podium. Its steps fill one at a time, from the lowest, and a place that nobody took has none.

import { GOLD, INK, RED } from "../../../../shared/art/colours.js";
import { disc, outlined } from "../../../../shared/art/paths.js";
import { character } from "../../../../shared/art/portraits.js";
import { player } from "../../../../shared/table.js";
import { namesOf } from "../../../../shared/text/player-sentences.js";
import { t } from "../../../../shared/text/text.js";
import { championLine } from "../../../../shared/text/variant-sentences.js";
import { h } from "../../../../shared/ui/dom.js";
import { SUSPECT } from "../../../parts/drawings.js";
import { fittedDisplay } from "../../../typeface/fitting.js";
import { banner } from "../banner.js";
import { confetti } from "../confetti.js";
import { pageOf, stepsOf } from "../paging.js";
import { awardRow } from "./awards.js";

/** @import {Markup} from "../../../../shared/types.js" */
/** @import {Place, View} from "../../../../shared/wire.js" */

const NAMES_EMS = 26;
const MOST_IN_ONE_ROW = 4;

const CROWN = h(
  "svg.crown",
  { viewBox: "0 0 40 24", "aria-hidden": true, stroke: INK, "stroke-linejoin": "round" },
  outlined(GOLD, "M6 23L3 7l10 7 7-11 7 11 10-7-3 16z"),
  outlined(RED, disc(3, 6, 2) + disc(20, 3, 2.2) + disc(37, 6, 2) + disc(20, 17, 2.4)),
);

/** @type {(view: View) => Markup} */
export function podiumPage(view) {
  const isComplete = pageOf(view) === "podium";
  const bestShown = isComplete ? 1 : Number(pageOf(view).split(" ")[1]);
  const steps = stepsOf(view).map((sharing) => step(sharing, sharing[0].place >= bestShown));
  const awards = view.match?.awards ?? [];
  return [
    isComplete && confetti(),
    h(
      "div.podium-page",
      null,
      banner(isComplete ? championLine(view) : t("podium"), ".plaque"),
      h("ol.podium", null, steps),
      awards.length > 0 && awardRow(awards),
    ),
  ];
}

/** @type {(sharing: Place[], isShown: boolean) => Markup} */
function step(sharing, isShown) {
  const [{ place, score }] = sharing;
  const players = sharing.map((each) => player(each.player));
  // An empty step does not tell how many will share it.
  const count = isShown ? players.length : 1;
  const rows = count > MOST_IN_ONE_ROW ? 2 : 1;
  const style = { "--across": Math.ceil(count / rows), "--rows": rows };
  const faces = players.map((each) => character(each, place === 1 ? "winning" : "arriving"));
  return h(
    "li",
    { key: place, "data-step": place, "data-shown": isShown, style },
    h("div.podium-faces", null, isShown ? faces : SUSPECT),
    h(
      "p.podium-step",
      null,
      h("b.podium-medal", null, place === 1 && CROWN, place),
      isShown &&
        h(
          "span.say",
          null,
          fittedDisplay(namesOf(players, NAMES_EMS)),
          h("span.podium-points", null, t("points", { n: score })),
        ),
    ),
  );
}
