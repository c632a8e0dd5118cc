// A show of hands: a countdown, and then everybody points.

import { table } from "../../../shared/table.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { hint } from "../../blocks.js";
import { takesPart } from "../../view.js";

/** @import {Scene} from "../../types.js" */

/** @type {Scene} */
export function hands(view) {
  const { count } = table.frame;
  const points = takesPart(view) || view.you.host;
  const call = h("h1.call.say", { key: count }, count ?? t(points ? "point" : "voting"));
  return { body: [call, hint(takesPart(view) && !view.you.host && t("point_hint"))], emoji: "👉" };
}
