// One player gives a clue, aloud or typed.

import { player } from "../../../shared/table.js";
import { about, t } from "../../../shared/text/text.js";
import { runoffSpeakers } from "../../parts/runoff.js";
import { evidenceBoard } from "./evidence.js";
import { witness } from "./witness.js";

/** @type {import("../../types.js").Scene} */
export const clue = {
  effect: (view) => (view.speaker === view.mime ? "twist" : "turn"),
  draw(view) {
    const speaker = player(view.speaker ?? "");
    if (!view.clue_style) return witness(view, speaker);
    return {
      ...evidenceBoard(about("is_typing", speaker), view),
      status: runoffSpeakers(view) || t("type_on_phone"),
    };
  },
};
