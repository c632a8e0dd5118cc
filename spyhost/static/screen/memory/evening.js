// Beginning a new evening, and forgetting the settings and lists of earlier ones.

import { actIfSure, answers } from "../../controls/dialogs.js";
import { act } from "../../shared/moves.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { closingButtons } from "../../shared/ui/closing-buttons.js";
import { h } from "../../shared/ui/dom.js";
import { sheet } from "../../shared/ui/overlays.js";
import { reportAction } from "../classroom/report.js";
import { resultsAction } from "../club/results.js";
import { party, showAll } from "../connection.js";
import { keepAction } from "../lists/collection.js";
import { endEveningAction } from "../recap/actions.js";

/** @import {Action, Markup} from "../../shared/types.js" */

// A lesson's games do not stay in the season.
const question = () =>
  t(party.canReport ? "report.new_evening_question" : "restart.new_evening_question");

/** @returns {Action} It takes the results and the recap with it, so they are offered first. */
export const newEveningAction = () => ({
  label: t("restart.new_evening"),
  run: () => sheet(question, newEveningAnswers),
});

/** @type {(close: () => void) => Markup} */
function newEveningAnswers(close) {
  const recap = party.isRecapUnseen && endEveningAction("recap.see");
  const report = reportAction();
  async function begin() {
    close();
    if (await act({ type: "new_evening" })) showAll(false);
  }
  return [
    party.isRecapUnseen && h("p", null, t(party.classroom ? "report.unseen" : "recap.unseen")),
    report && h("p", null, h("b", null, t("report.is_erased"))),
    button(report || resultsAction()),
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
