// The clue board of a small table: each character says their clues, the newest nearest.

import { cluesIn, dealtIn, gaveNoClue, roundsOf } from "../../shared/board.js";
import { t } from "../../shared/text/text.js";
import { ems } from "../../shared/text/width.js";
import { h } from "../../shared/ui/dom.js";
import { roster } from "../parts/roster.js";
import { hasWritten, isTyping } from "./board.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Player, View} from "../../shared/wire.js" */

const MOST_PLAYERS = 8;
const MOST_LINES = 7;
/** The screen's width in the bubbles' type size, less the gaps between them. */
const WIDTH_EMS = { wide: 46, narrow: 33 };

/** @type {(view: View, player: Player) => {text: string, round: number}[]} */
const cluesOf = (view, { id }) =>
  roundsOf(view).flatMap((round) => cluesIn(view, id, round).map((text) => ({ text, round })));

/** @param {View} view */
export function fitsInBubbles(view) {
  const players = dealtIn(view);
  const isWide =
    innerWidth / innerHeight >= 1.7 && !document.documentElement.hasAttribute("data-practice");
  const width = Math.min(8, WIDTH_EMS[isWide ? "wide" : "narrow"] / players.length);
  /** @param {Player} each */
  const lines = (each) =>
    cluesOf(view, each).reduce((sum, { text }) => sum + Math.ceil(ems(text) / width) + 0.5, 0);
  return players.length <= MOST_PLAYERS && players.every((each) => lines(each) <= MOST_LINES);
}

/** @type {(view: View) => Markup} */
export function bubbles(view) {
  const players = dealtIn(view);
  /** @param {Player} each */
  function column(each) {
    const said = cluesOf(view, each).map(({ text, round }) =>
      h("bdi.clue", { "data-latest": round === view.round }, text),
    );
    const note = isTyping(view, each) ? "typing" : gaveNoClue(view, each) && "no_clue";
    const name = h("span.unseen", null, each.name);
    return h("li", { key: each.id }, name, said, note && h("i.hint", null, t(note)));
  }
  /** @type {(player: Player) => import("../parts/roster.js").TileState} */
  function stateOf(each) {
    const done = each.voted ? "voted" : hasWritten(view, each) ? "done_already" : undefined;
    const mood = isTyping(view, each) ? "speaking" : "idle";
    return { awaited: view.awaited?.includes(each.id), done, mood };
  }
  return [
    h("ul.centred-row.bubbles", { "aria-label": t("board") }, players.map(column)),
    roster(players, stateOf),
  ];
}
