// The clue board.

import { cluesIn, gaveNoClue, roleOf, roundsOf } from "../../shared/board.js";
import { h } from "../../shared/ui/dom.js";
import { pointsSoFar } from "../../shared/reveal.js";
import { t } from "../../shared/text/text.js";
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
    standing: (player) => standing(view, player),
  });

/** @type {(view: View, player: Player) => Markup} */
function standing(view, player) {
  const isDone = player.voted || (view.awaits === "clues" && hasWritten(view, player));
  const tick = h("span", { role: "img", "aria-label": t("done_already") }, "✓");
  return [roleOf(player), player.gained && ` ${pointsSoFar(player)}`, isDone && tick];
}

/** @type {(view: View, player: Player) => boolean} */
const hasWritten = ({ order, awaited }, { id }) => order.includes(id) && !awaited?.includes(id);

/** @type {(view: View, player: Player, round: number) => Markup} */
function cell(view, player, round) {
  const clues = cluesIn(view, player.id, round).map((text) => h("bdi.clue", null, text));
  if (round !== view.round) return clues;
  const isTyping = view.phase === "clues" && view.awaited?.includes(player.id);
  const note = isTyping
    ? player.online
      ? "typing"
      : "away"
    : gaveNoClue(view, player) && "no_clue";
  return [clues, note && h("i", null, t(note))];
}
