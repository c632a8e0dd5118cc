// Beginning a new evening, and forgetting the earlier ones.

import { actIfSure } from "../../controls/dialogs.js";
import { t } from "../../shared/text/text.js";
import { showAll } from "../connection.js";

/** @import {Action} from "../../shared/types.js" */

/** @returns {Action} */
export const newEveningAction = () => ({
  label: t("restart.new_evening"),
  async run() {
    const question = () => t("restart.new_evening_question");
    if (await actIfSure("restart.new_evening", question, { type: "new_evening" })) showAll(false);
  },
});

/** @returns {Action} */
export const forgetAction = (label = "forget_all") => ({
  label: t(label),
  run: () => actIfSure("forget", () => t("forget_question"), { type: "forget" }),
});
