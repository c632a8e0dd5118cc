// Who is in a run-off, for the footer.

import { player } from "../../shared/table.js";
import { namesOf } from "../../shared/text/player-sentences.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";

/** @import {View} from "../../shared/wire.js" */

const TIED_EMS = 24;

/** @param {View} view In a run-off only the tied give clues, so they are the round's order. */
export const runoffSpeakers = ({ runoff, order }) =>
  runoff && h("small", null, t("runoff_among", { names: namesOf(order.map(player), TIED_EMS) }));
