// Striking a clue from the board.

import { player, table, whileSame } from "../shared/table.js";
import { t } from "../shared/text/text.js";
import { h } from "../shared/ui/dom.js";
import { nameTag } from "../shared/ui/names.js";
import { sheet } from "../shared/ui/overlays.js";
import { actIfSure } from "./dialogs.js";

/** @import {Action, Maybe} from "../shared/types.js" */
/** @import {BoardClue, View} from "../shared/wire.js" */

/** @type {(view: View) => Maybe<Action>} */
export const strikeAction = ({ board }) => board && { label: t("strike_clue"), run: strike };

async function strike() {
  const isSameGame = whileSame((view) => [view.game, view.phase === "lobby"]);
  /** @param {(clue?: BoardClue) => void} close */
  function latestFirst(close) {
    const choices = table.view?.board?.map((clue) => {
      const label = nameTag(player(clue.player), h("bdi", null, clue.text));
      return h("button.tag", { onclick: () => close(clue) }, label);
    });
    return isSameGame() && choices && h("div.columns", null, choices.reverse());
  }
  const clue = await sheet(() => t("strike_clue"), latestFirst);
  if (!clue) return;
  const question = () => isSameGame() && t("strike_question", { clue: clue.text });
  actIfSure("strike", question, { type: "strike_clue", ...clue });
}
