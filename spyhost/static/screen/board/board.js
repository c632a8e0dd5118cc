// The clue board as a table, which has room for any number of players and rounds.

import { cluesIn, gaveNoClue, roleOf, roundsOf } from "../../shared/board.js";
import { pointsSoFar } from "../../shared/reveal.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { chart } from "./chart.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Player, View} from "../../shared/wire.js" */

/** @type {(view: View) => Markup} */
export const board = (view) =>
  chart(view, {
    label: t("board"),
    columns: roundsOf(view).map((n) => ({
      heading: t("round", { n }),
      cell: (player) => cell(view, player, n),
    })),
    status: (player) => status(view, player),
  });

/** @param {string} meaning The key of the text that a screen reader says. */
export const tick = (meaning) => h("span", { role: "img", "aria-label": t(meaning) }, "✓");

/** @type {(view: View, player: Player) => Markup} */
function status(view, player) {
  const isDone = player.voted || hasWritten(view, player);
  return [
    roleOf(player),
    player.gained && ` ${pointsSoFar(player)}`,
    isDone && tick("done_already"),
  ];
}

/** @type {(view: View, player: Player) => boolean} */
export const hasWritten = ({ awaits, order, awaited }, { id }) =>
  awaits === "clues" && order.includes(id) && !awaited?.includes(id);

/** @type {(view: View, player: Player) => boolean} */
export const isTyping = ({ phase, awaited }, { id }) =>
  phase === "clues" && !!awaited?.includes(id);

/** @type {(view: View, player: Player, round: number) => Markup} */
function cell(view, player, round) {
  const clues = cluesIn(view, player.id, round).map((text) => h("bdi.clue", null, text));
  if (round !== view.round) return clues;
  const doing = player.online ? "typing" : "away";
  const note = isTyping(view, player) ? doing : gaveNoClue(view, player) && "no_clue";
  return [clues, note && h("i.hint", null, t(note))];
}
