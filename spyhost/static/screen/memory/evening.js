// Beginning a new evening, and forgetting the settings and lists of earlier ones.

import { actIfSure, answers } from "../../controls/dialogs.js";
import { act } from "../../shared/moves.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { closingButtons } from "../../shared/ui/closing-buttons.js";
import { h } from "../../shared/ui/dom.js";
import { sheet } from "../../shared/ui/overlays.js";
import { resultsAction } from "../club/results.js";
import { party, showAll } from "../connection.js";
import { keepAction } from "../lists/collection.js";
import { endEveningAction } from "../recap/actions.js";

/** @import {Action, Markup} from "../../shared/types.js" */

/** @returns {Action} It takes the results and the recap with it, so they are offered first. */
export const newEveningAction = () => ({
  label: t("restart.new_evening"),
  run: () => sheet(() => t("restart.new_evening_question"), newEveningAnswers),
});

/** @type {(close: () => void) => Markup} */
function newEveningAnswers(close) {
  const recap = party.isRecapUnseen && endEveningAction("recap.see");
  async function begin() {
    close();
    if (await act({ type: "new_evening" })) showAll(false);
  }
  return [
    party.isRecapUnseen && h("p", null, t("recap.unseen")),
    button(resultsAction()),
    !!table.view?.offered && [h("p", null, t("collection.ends")), button(keepAction())],
    answers(
      h("button", { onclick: () => close(), autofocus: true }, t("cancel")),
      closingButtons([recap], close),
      h("button.primary", { onclick: begin }, t("restart.new_evening")),
    ),
  ];
}

/** @returns {Action} */
export const forgetAction = (label = "forget_all") => ({
  label: t(label),
  run: () => actIfSure("forget", () => t("forget_question"), { type: "forget" }),
});
