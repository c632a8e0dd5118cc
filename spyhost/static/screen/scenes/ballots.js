// Everyone votes in secret, on their phone.

import { awaited, player } from "../../shared/table.js";
import { waitingFor } from "../../shared/text/player-sentences.js";
import { secrecyLine } from "../../shared/text/round-sentences.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { boardUnder, runoffCandidates } from "../board/layout.js";
import { ghostsVote, headline, middle, subtitle } from "../parts/blocks.js";
import { whoHasMoved } from "../parts/roster.js";

/** @import {View} from "../../shared/wire.js" */

/** @type {import("../types.js").Scene} */
export const ballots = {
  effect: () => "vote_opens",
  music: () => "tension",
  draw(view) {
    if (!view.clue_style)
      return { body: [ballotBox(view), whoHasMoved("voted")], status: waitingFor() };
    return {
      body: boardUnder(t(ghostsVote(view) ? "ghosts_vote" : "vote_on_phones"), view),
      status: [waitingFor(), runoffCandidates(view)],
    };
  },
};

/** @param {View} view */
function ballotBox(view) {
  const voters = view.players.filter(({ voted }) => voted !== undefined).length;
  const cast = voters - awaited().length;
  const isOneMissing = awaited().length === 1;
  return middle(
    headline(t(ghostsVote(view) ? "ghosts_vote" : isOneMissing ? "last_ballot" : "vote_on_phones")),
    h(
      "div.ballot-box",
      { "data-last": isOneMissing },
      h("i.slip", { key: cast, "data-drops": cast > 0 }),
      h("p.count", null, cast, h("span", null, ` / ${voters}`)),
    ),
    subtitle(view.runoff ? runoffHint(view) : secrecyLine(view)),
  );
}

/** @param {View} view */
function runoffHint({ candidates }) {
  const [a, b, ...more] = candidates.map((id) => player(id).name);
  return more.length ? t("runoff_hint") : t("runoff_between", { a, b });
}
