// The third page of a result: the points.

import { table } from "../../../../shared/table.js";
import { authorsLine, wordsDealt } from "../../../../shared/text/round-sentences.js";
import { t } from "../../../../shared/text/text.js";
import { h } from "../../../../shared/ui/dom.js";
import { banner } from "../banner.js";
import { ranking } from "../ranking.js";
import { leaderLine } from "../scores.js";

/** @import {Markup} from "../../../../shared/types.js" */
/** @import {View} from "../../../../shared/wire.js" */

const MOST_COLUMNS = 8;

/** @type {(view: View) => Markup} Whoever has left is listed too, since they may have won. */
export function points(view) {
  const { players, match } = view;
  // The totals would give the podium away.
  const hidesTotals = !!match?.podium && !table.draft.hasSeenPodium;
  const entries = players
    .map((player) => {
      const { score = 0, gained = 0 } = player;
      return { player, gained, score: hidesTotals ? gained : score };
    })
    .sort((a, b) => b.score - a.score);
  const title = hidesTotals ? t("ending.points") : match?.podium ? t("standings") : leaderLine();
  const onColumns = entries.length <= MOST_COLUMNS;
  return [storySoFar(view), banner(title), ranking(entries, { onColumns })];
}

/** @type {(view: View) => Markup} This page stays up, so it also answers whoever looked away. */
function storySoFar(view) {
  const words = wordsDealt(view).map(({ label, word }) => h("bdi", { title: label }, word));
  const byline = authorsLine(view);
  return h(
    "p.story-so-far",
    null,
    h("b", null, t(`winner.${view.winner}`)),
    words,
    byline && h("span", null, byline),
  );
}
