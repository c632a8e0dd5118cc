// The stamp that ends a build-up. Its place is kept from the start, so that nothing moves.

import { STAMP } from "../../../shared/pacing.js";
import { table } from "../../../shared/table.js";
import { h } from "../../../shared/ui/dom.js";
import { saidInBoth } from "../../parts/blocks.js";

/** @type {(text: string, role?: string) => import("../../../shared/types.js").Markup} */
export function stamp(text, role) {
  const mark = table.revealed === STAMP && saidInBoth("p.stamp", text, { "data-role": role });
  return h("div.stamp-place", null, mark);
}
