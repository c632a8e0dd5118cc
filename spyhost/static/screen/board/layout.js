// Where clues are typed, the board fills the screen from the first clue to the vote.

import { player } from "../../shared/table.js";
import { namesOf } from "../../shared/text/player-sentences.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h } from "../../shared/ui/dom.js";
import { headline } from "../parts/blocks.js";
import { board } from "./board.js";
import { bubbles, fitsInBubbles } from "./bubbles.js";
import { turnTheChartAction } from "./chart.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */

const TIED_EMS = 24;

/** @type {(title: Markup, isChart: boolean) => Markup} */
export const boardHeading = (title, isChart) =>
  h("div.bar.board-heading", null, headline(title), isChart && button(turnTheChartAction()));

/** @type {(title: string, view: View) => Markup} */
export function boardUnder(title, view) {
  const inBubbles = fitsInBubbles(view);
  const latest = view.speaker && view.board?.slice(-1)[0];
  return [
    boardHeading([view.runoff && h("span.label", null, t("runoff_stamp")), title], !inBubbles),
    latest && h("p.unseen.say", null, `${player(latest.player).name}: ${latest.text}`),
    inBubbles ? bubbles(view) : board(view),
  ];
}

/** @type {(key: string, ids: string[]) => Markup} */
const tiedLine = (key, ids) =>
  h("small", null, t(key, { names: namesOf(ids.map(player), TIED_EMS) }));

/** @param {View} view In a run-off only the tied give clues, so they are the round's order. */
export const runoffSpeakers = ({ runoff, order }) => runoff && tiedLine("runoff_among", order);

/** @param {View} view */
export const runoffCandidates = ({ runoff, candidates }) =>
  runoff && tiedLine("between", candidates);
