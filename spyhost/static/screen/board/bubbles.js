// The clue board of a small table: each character says their clues, the newest nearest.

import { cluesIn, dealtIn, gaveNoClue, roundsOf } from "../../shared/board.js";
import { h } from "../../shared/ui/dom.js";
import { ems } from "../../shared/text/width.js";
import { t } from "../../shared/text/text.js";
import { roster } from "../parts/roster.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Player, View} from "../../shared/wire.js" */

const MOST_PLAYERS = 8;
const MOST_LINES = 7;
const STAGE_EMS = { wide: 46, narrow: 33 }; // in the bubbles' type, less the gaps between them

/** @type {(view: View, player: Player) => {text: string, round: number}[]} */
const cluesOf = (view, { id }) =>
  roundsOf(view).flatMap((round) => cluesIn(view, id, round).map((text) => ({ text, round })));

/** @param {View} view If not, the table that `board.js` draws takes any amount. */
export function fitsInBubbles(view) {
  const players = dealtIn(view);
  const isWide =
    innerWidth / innerHeight >= 1.7 && !document.documentElement.hasAttribute("data-practice");
  const width = Math.min(8, STAGE_EMS[isWide ? "wide" : "narrow"] / players.length);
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
    const isTyping = view.phase === "clues" && view.awaited?.includes(each.id);
    const note = isTyping ? "typing" : gaveNoClue(view, each) && "no_clue";
    return h(
      "li",
      { key: each.id },
      h("span.unseen", null, each.name),
      said,
      note && h("i", null, t(note)),
    );
  }
  /** @type {(player: Player) => import("../parts/roster.js").Standing} */
  function standing({ id, voted }) {
    const awaited = view.awaited?.includes(id);
    const hasWritten = view.awaits === "clues" && view.order.includes(id) && !awaited;
    const done = voted ? "voted" : hasWritten ? "done_already" : undefined;
    return { awaited, done, mood: awaited && view.phase === "clues" ? "speaking" : "idle" };
  }
  return [
    h("ul.bubbles", { "aria-label": t("board") }, players.map(column)),
    roster(players, standing),
  ];
}
