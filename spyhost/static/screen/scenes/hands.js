// A show of hands: everyone points after a countdown, and the host marks who got the most.

import { can, handsAction, handsChoice } from "../../controls/actions.js";
import { tableSheet } from "../../controls/dialogs.js";
import { player, table, whileSame } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { closingButtons } from "../../shared/ui/closing-buttons.js";
import { h } from "../../shared/ui/dom.js";
import { nameTag } from "../../shared/ui/names.js";
import { boardUnder, runoffCandidates } from "../board/layout.js";
import { ghostsVote, middle, portrait, subtitle, tiles } from "../parts/blocks.js";

/** @import {View} from "../../shared/wire.js" */
/** @import {Content, Scene} from "../types.js" */

/** @type {Scene} */
export const hands = {
  effect: () => (table.frame.count ? "count" : "point"),
  draw: (view) => (view.clue_style ? withTheBoard(view) : withTheCandidates(view)),
};

/** @type {(view: View) => Content} */
function withTheCandidates(view) {
  const { count } = table.frame;
  /** @param {string} id */
  function candidate(id) {
    const face = portrait(player(id), table.draft.hands?.includes(id) ? "accused" : "idle");
    return view.you.host
      ? h("li", { key: id }, h("button.tag", handsChoice(id), face))
      : h("li.tag", { key: id }, face);
  }
  const centre = middle(
    h("h1.countdown.say", { key: count }, count ?? t("point")),
    ghostsVote(view) && h("p.label", null, t("ghosts_vote")),
    subtitle(t(view.you.host && !count ? "hands_hint" : "point_hint")),
  );
  return {
    body: [centre, tiles(view.candidates.map(candidate))],
    status: !count && t("waiting_for_host"),
  };
}

/** @type {(view: View) => Content} The board fills the screen, so the host marks in a dialog. */
function withTheBoard(view) {
  const mayCount = can(view, "hands");
  return {
    body: boardUnder(`${table.frame.count ?? t("point")}`, view),
    status: runoffCandidates(view) || t("point_hint"),
    action: mayCount ? { label: t("count_hands"), run: () => openCandidates(view) } : undefined,
  };
}

/** @param {View} view */
function openCandidates({ candidates }) {
  const isSameVote = whileSame((now) => now.step);
  tableSheet("hands_hint", (_, close) => {
    if (!isSameVote()) return null;
    const tags = candidates.map((id) =>
      h("button.tag", handsChoice(id), nameTag(player(id), false)),
    );
    return [h("div.columns", null, tags), closingButtons([handsAction()], close)];
  });
}
