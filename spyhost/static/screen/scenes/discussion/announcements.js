// What a screen reader hears of a discussion: each line once, who is under the lamp when that has
// settled, and that the vote is one call away. Every other change is there to be read, in silence.

import { clock } from "../../../shared/clock.js";
import { player } from "../../../shared/table.js";
import { callsSoFar } from "../../../shared/talk.js";
import { remarkText } from "../../../shared/text/table-talk.js";
import { listOf, t } from "../../../shared/text/text.js";
import { h, redraw } from "../../../shared/ui/dom.js";
import { keyedRemarks } from "./remarks.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player, View} from "../../../shared/wire.js" */

const SETTLED_MS = 3000;
const LINES_KEPT = 20;

let lamp = { step: 0, latest: "", settled: "", timer: 0 };

/** @type {(step: number, lit: Player[]) => string} */
function settledNews(step, lit) {
  const latest = lit.length
    ? t("under_the_lamp", { names: listOf(lit.map(({ name }) => name)) })
    : "";
  if (step === lamp.step && latest === lamp.latest) return lamp.settled;
  clock.clearTimeout(lamp.timer);
  const timer = clock.setTimeout(settle, SETTLED_MS);
  lamp = { step, latest, settled: step === lamp.step ? lamp.settled : "", timer };
  return lamp.settled;
}

function settle() {
  lamp.settled = lamp.latest;
  redraw();
}

/** @type {(view: View, lit: Player[]) => Markup} */
export function announcements(view, lit) {
  const { asking, missing } = callsSoFar(view);
  const lines = keyedRemarks(view)
    .slice(-LINES_KEPT)
    .map(({ remark, key }) =>
      h("p", { key }, `${player(remark.player).name}: ${remarkText(remark)}`),
    );
  return h(
    "div.unseen.talk-news",
    null,
    h("div", { role: "log" }, lines),
    h("p", { role: "status" }, settledNews(view.step, lit)),
    h("p", { role: "status" }, asking.length > 0 && missing === 1 && t("one_call_to_go")),
  );
}
