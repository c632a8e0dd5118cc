// Striking a clue from the board, or a line from a discussion.

import { player, table, whileSame } from "../shared/table.js";
import { remarkText } from "../shared/text/table-talk.js";
import { t } from "../shared/text/text.js";
import { h } from "../shared/ui/dom.js";
import { nameTag } from "../shared/ui/names.js";
import { sheet } from "../shared/ui/overlays.js";
import { can } from "./actions.js";
import { actIfSure } from "./dialogs.js";

/** @import {Action, Maybe} from "../shared/types.js" */
/** @import {BoardClue, Remark, View} from "../shared/wire.js" */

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

/** @type {(view: View) => Maybe<Action>} */
export const strikeRemarkAction = (view) =>
  can(view, "strike_remark") && { label: t("strike_line"), run: chooseARemark };

/** The list is as it was when it opened, so that a new line moves nothing under the host's finger. */
async function chooseARemark() {
  const isSameStep = whileSame((view) => view.step);
  const latestFirst = [...(table.view?.remarks ?? [])].reverse();
  /** @param {(remark?: Remark) => void} close */
  function list(close) {
    /** @param {Remark} remark */
    function choice(remark) {
      const label = nameTag(player(remark.player), h("bdi", null, remarkText(remark)));
      return h("button.tag", { onclick: () => close(remark) }, label);
    }
    return isSameStep() && h("div.columns", null, latestFirst.map(choice));
  }
  const remark = await sheet(() => t("strike_line"), list);
  if (remark) strikeRemark(remark);
}

/** @param {Remark} remark It asks first. */
export function strikeRemark(remark) {
  const isSameStep = whileSame((view) => view.step);
  const question = () => isSameStep() && t("strike_line_question", { line: remarkText(remark) });
  actIfSure("strike_it", question, {
    type: "strike_remark",
    player: remark.player,
    text: remark.text,
  });
}
