// Everyone types a clue at the same time.

import { waitingFor } from "../../../shared/text/player-sentences.js";
import { t } from "../../../shared/text/text.js";
import { runoffSpeakers } from "../../parts/runoff.js";
import { evidenceBoard } from "./evidence.js";

/** @type {import("../../types.js").Scene} */
export const clues = {
  effect: () => "turn",
  draw: (view) => ({
    ...evidenceBoard(t("type_together"), view),
    status: [waitingFor(), runoffSpeakers(view)],
  }),
};
