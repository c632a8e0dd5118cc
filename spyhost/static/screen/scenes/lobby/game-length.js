// How long the next game takes, and the quicker ways that a crowd is offered.

import { change } from "../../../controls/inputs.js";
import { quickerNote } from "../../../controls/presets.js";
import { GOLD, INK, PAPER, RED } from "../../../shared/art/colours.js";
import { disc, flat, line, outlined } from "../../../shared/art/paths.js";
import { t } from "../../../shared/text/text.js";
import { button } from "../../../shared/ui/buttons.js";
import { h } from "../../../shared/ui/dom.js";
import { splitTableAction } from "../../tables/actions.js";
import { summaries } from "../../tables/summaries.js";

/** @import {Action, Markup, Maybe} from "../../../shared/types.js" */
/** @import {QuickerWay, View} from "../../../shared/wire.js" */

/** @param {number} minutes A clock, with that much of the hour in red. */
function clockFace(minutes) {
  const angle = (Math.min(minutes, 59) / 60) * 2 * Math.PI;
  const end = `${12 * Math.sin(angle)} ${-12 * Math.cos(angle)}`;
  return h(
    "svg",
    { viewBox: "-20 -20 40 40", "aria-hidden": true, stroke: INK, "stroke-width": 1.4 },
    outlined(GOLD, disc(0, 0, 18.5)),
    outlined(PAPER, disc(0, 0, 14.5)),
    flat(RED, `M0 0V-12A12 12 0 ${Number(minutes > 30)} 1 ${end}z`),
    line(`M0-12V0L${end}M14 0h-3M-14 0h3M0 14v-3`, 1.4),
  );
}

/** @type {(view: View) => Markup} */
export const lengthSign = ({ minutes }) =>
  !!minutes &&
  h(
    "p.lobby-sign.length",
    null,
    clockFace(minutes),
    h("span", null, t("game_takes", { n: minutes })),
  );

/** @type {(view: View) => Partial<Record<QuickerWay["way"], Maybe<Action>>>} */
function actionsOf(view) {
  const here = summaries.tables.find(({ code }) => code === view.table);
  // A timer that was meant for one clue is too short for all of them.
  const typeTogether = () => change({ clue_style: "together", clue_seconds: 0 });
  return {
    together: { label: t("clue_style.together"), run: typeTogether },
    split: here && splitTableAction(here),
  };
}

/** @type {(view: View) => Markup} Imposter has a button already, among the presets. */
export function quickerWays(view) {
  const actions = actionsOf(view);
  return view.you.controls?.quicker?.map(({ way, minutes }) => {
    const action = actions[way];
    const sign = quickerNote(minutes);
    return action && button({ ...action, sign }, ".quicker", `${way} ${view.table}`);
  });
}
