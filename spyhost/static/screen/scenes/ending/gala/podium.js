// The podium. Its steps fill one at a time, from the lowest, and a place that nobody took has none.

import { trophy } from "../../../../controls/drawings.js";
import { GOLD } from "../../../../shared/art/colours.js";
import { character } from "../../../../shared/art/portraits.js";
import { player } from "../../../../shared/table.js";
import { namesOf } from "../../../../shared/text/player-sentences.js";
import { shortened } from "../../../../shared/text/shorten.js";
import { t } from "../../../../shared/text/text.js";
import { championLine } from "../../../../shared/text/variant-sentences.js";
import { h } from "../../../../shared/ui/dom.js";
import { CROWN, SUSPECT } from "../../../parts/drawings.js";
import { fittedDisplay } from "../../../typeface/fitting.js";
import { banner } from "../banner.js";
import { confetti } from "../confetti.js";
import { pageOf, stepsOf } from "../paging.js";
import { awardRow } from "./awards.js";

/** @import {Markup} from "../../../../shared/types.js" */
/** @import {Place, View} from "../../../../shared/wire.js" */

const NAMES_EMS = 18;
const SHARED_NAME_EMS = 8;
const MOST_IN_ONE_ROW = 4;

/** It stands where there is no third step, so that the stage is in balance. */
const CUP = h("li.podium-cup", { key: "cup", "aria-hidden": true }, trophy(GOLD));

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
      h("ol.podium", null, steps, steps.length === 2 && CUP),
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
  const named =
    count > 1 ? players.map(({ name }) => ({ name: shortened(name, SHARED_NAME_EMS) })) : players;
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
          fittedDisplay(namesOf(named, NAMES_EMS)),
          h("span.podium-points", null, t("points", { n: score })),
        ),
    ),
  );
}
