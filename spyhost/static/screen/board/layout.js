// Where clues are typed, the board fills the screen from the first clue to the vote.

import { player } from "../../shared/table.js";
import { namesOf } from "../../shared/text/player-sentences.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h } from "../../shared/ui/dom.js";
import { headline } from "../parts/blocks.js";
import { turnTheChartAction } from "./chart.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */

const TIED_EMS = 24;

/** @type {(title: Markup, isChart: boolean) => Markup} */
export const boardHeading = (title, isChart) =>
  h("div.bar.board-heading", null, headline(title), isChart && button(turnTheChartAction()));

/** @param {View} view In a run-off only the tied give clues, so they are the round's order. */
export const runoffSpeakers = ({ runoff, order }) =>
  runoff && h("small", null, t("runoff_among", { names: namesOf(order.map(player), TIED_EMS) }));
